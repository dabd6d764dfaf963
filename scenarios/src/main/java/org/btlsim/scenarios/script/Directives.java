package org.btlsim.scenarios.script;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.simulator.mca.setup.Syntax;

/** Reads the comments at the head of a job script that speak to Slurm, PBS or LSF. */
final class Directives {
    private static final Pattern HEAD_LINE = Pattern.compile("\\s*+(?:#(SBATCH|PBS|BSUB)\\h|#)([^\\n]*+)");

    private Directives() {}

    /** The schedulers stop at the first command. */
    static Step in(LocatedText script, FileReading reading) {
        List<Step> steps = new ArrayList<>();
        Map<String, List<String>> options = new TreeMap<>();
        Matcher line = HEAD_LINE.matcher(script.toString());
        for (; line.lookingAt(); line.region(line.end(), script.length())) {
            if (line.group(1) != null) {
                List<LocatedText> words = script.group(line, 2).split(" \t").stream()
                        .filter(word -> word.length() > 0)
                        .takeWhile(word -> !word.toString().startsWith("#"))
                        .toList();
                reading.spend(words.size());
                options.computeIfAbsent(line.group(1), scheduler -> new ArrayList<>())
                        .addAll(words.stream().map(LocatedText::toString).toList());
                steps.addAll(exports(words, line.group(1).equals("PBS") ? "-v" : "--export"));
            }
        }
        // Of several schedulers, Slurm comes last and wins.
        options.forEach((scheduler, words) -> steps.add(new Step.Allocate(
                switch (scheduler) {
                    case "PBS" -> Allocation.ofPbs(words);
                    case "BSUB" -> Allocation.ofLsf(words);
                    default -> Allocation.ofSlurm(words);
                })));
        return new Step.Sequence(steps);
    }

    /** The scheduler's own list of variables. A quoted one is left alone, as schedulers differ on those. */
    private static List<Step> exports(List<LocatedText> words, String option) {
        List<Step> steps = new ArrayList<>();
        for (int i = 0; i < words.size(); i++) {
            boolean isAttached = words.get(i).toString().startsWith(option + "=");
            LocatedText list = isAttached ? words.get(i).from(option.length() + 1) : words.get(i);
            boolean isList = isAttached || (i > 0 && words.get(i - 1).toString().equals(option));
            if (isList && !list.toString().contains("\"") && !list.toString().contains("'")) {
                list.split(",").stream()
                        .flatMap(item -> Variable.parse(item, Syntax.SHELL).stream())
                        .forEach(pair -> steps.add(new Step.Assign(
                                pair.name(), Word.of(pair.values().get(0)), true)));
            }
        }
        return steps;
    }
}
