package org.btlsim.simulator.audit.rules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.input.Span;
import org.btlsim.simulator.mca.setup.LaunchLine.Option;
import org.btlsim.simulator.mca.setup.Setup;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.SettingsTrait;

/** Finds options that mpirun takes one by one, but not together. */
record ConflictingOptions(@Override RuleId id) implements OptionRule {
    /** PRRTE turns each of these into a policy of {@code --map-by}, which can have only one. */
    private static final Set<String> MAPPINGS = Set.of(
            "N",
            "npernode",
            "pernode",
            "npersocket",
            "ppr",
            "bynode",
            "bycore",
            "byslot",
            "cpu-set",
            "cpu-list",
            "rankfile");

    private static final Set<String> ONLY_ONCE = Set.of("map-by", "rank-by", "bind-to", "display", "runtime-options");
    private static final Set<String> NAME_HOSTS = Set.of("H", "host", "hostfile", "machinefile", "default-hostfile");

    private record Choice(String option, int program) {}

    @Override
    public Stream<Finding> check(List<Option> options, Setup setup) {
        LaunchPlacement placement = new LaunchPlacement(options, setup.release());
        List<Finding> findings = new ArrayList<>();
        wideBinding(placement).ifPresent(findings::add);
        secondHostfile(options).ifPresent(findings::add);
        if (setup.release().has(SettingsTrait.PRRTE_LAUNCHER)) {
            findings.addAll(repeats(options, setup));
            upwardBinding(placement).ifPresent(findings::add);
            rankingWithoutParts(placement).ifPresent(findings::add);
            rankfileAlone(options).ifPresent(findings::add);
        }
        return findings.stream();
    }

    private List<Finding> repeats(List<Option> options, Setup setup) {
        Map<Choice, Option> firsts = new HashMap<>();
        List<Finding> findings = new ArrayList<>();
        for (Option option : options) {
            String word = option.word();
            String chooses = MAPPINGS.contains(word) ? "map-by" : word.equals("bind-to-core") ? "bind-to" : word;
            boolean isForAll = (word.equals("bind-to") || word.equals("rank-by"))
                    && setup.release().has(SettingsTrait.ONE_BINDING_FOR_ALL_PROGRAMS);
            Option first = ONLY_ONCE.contains(chooses)
                    ? firsts.putIfAbsent(new Choice(chooses, isForAll ? 0 : option.program()), option)
                    : null;
            if (first != null && first.word().equals(word) && ONLY_ONCE.contains(word)) {
                findings.add(twice(first, option, setup));
            } else if (first != null
                    && !first.word().equals(word)
                    && first.program() == option.program()
                    && hasPolicy(first)
                    && hasPolicy(option)) {
                String message = "The mpirun of " + setup.release() + " refuses " + option.name() + " together with "
                        + first.name() + ", since each of them sets --" + chooses + ".";
                String inOne = "say it in one --map-by, such as --map-by ppr:2:node";
                findings.add(
                        refused(option, message).withAdvice(chooses.equals("map-by") ? inOne : "keep one of the two"));
            }
        }
        return findings;
    }

    /** A {@code --map-by} of qualifiers alone goes with any policy. */
    private static boolean hasPolicy(Option option) {
        return !option.word().equals("map-by")
                || (option.resolved() && !option.value().startsWith(":"));
    }

    /** ORTE went by the last, so the first can go. */
    private Finding twice(Option first, Option second, Setup setup) {
        Finding finding = refused(
                second,
                "This launch has " + first.name() + " already, at " + first.place() + ". The mpirun of "
                        + setup.release() + " refuses a second one, even with the same value.");
        Span whole = first.spans().whole();
        if (first.program() != second.program()) {
            return finding.withAdvice("give it once, before the first program");
        } else if (whole == null) {
            return finding.withAdvice("keep only the last");
        }
        int blank = setup.lineAt(whole.place()).startsWith(" ", whole.endColumn() - 1) ? 1 : 0;
        Span removed = whole.part(0, whole.endColumn() - whole.column() + blank);
        return finding.withFix(Edits.text(removed, "", "remove the first, " + first.name() + " " + first.value())
                .onlyCureIf(first.resolved() && first.value().equals(second.value())));
    }

    /** ORTE lets {@code none} pass, and looks only at {@code PE}. */
    private Optional<Finding> wideBinding(LaunchPlacement placement) {
        Release release = placement.release();
        boolean isPrrte = release.has(SettingsTrait.PRRTE_LAUNCHER);
        Optional<Option> cores = placement
                .last("map-by")
                .filter(option -> lower(option).contains(":pe="))
                .or(() -> placement
                        .last("cpus-per-proc", "cpus-per-rank", "cpu-set", "cpu-list")
                        .filter(option -> isPrrte));
        Option binding = placement.last("bind-to").filter(Option::resolved).orElse(null);
        if (cores.isEmpty()
                || binding == null
                || !PlacementValue.of("bind-to", binding.value(), release)
                        .orElseThrow()
                        .isAccepted()
                || lower(binding).contains("core")
                || lower(binding).contains("hwt")
                || (!isPrrte && lower(binding).startsWith("none"))) {
            return Optional.empty();
        }
        String message = "Since " + cores.get().name() + " gives each rank its cores, the mpirun of " + release
                + " refuses " + binding.name() + " " + binding.value() + ".";
        return Optional.of(refused(binding, message).withFix(Edits.argument(binding, "core", false)));
    }

    private Optional<Finding> upwardBinding(LaunchPlacement placement) {
        Option mapping = placement.mapping().orElse(null);
        Option binding = placement.last("bind-to").orElse(null);
        if (mapping == null || binding == null) {
            return Optional.empty();
        }
        String mapped = placement.objectOf(mapping);
        String bound = placement.objectOf(binding);
        int size = PlacementValue.PARTS_OF_HOST.indexOf(mapped);
        if (size < 0 || size >= PlacementValue.PARTS_OF_HOST.indexOf(bound)) {
            return Optional.empty();
        }
        String message = "The mpirun of " + placement.release() + " binds a rank only within what it is mapped to, so"
                + " it refuses " + binding.name() + " " + binding.value() + " when it maps by " + mapped + ".";
        return Optional.of(refused(binding, message).withAdvice("map by " + bound + ", or bind to " + mapped));
    }

    private Optional<Finding> rankingWithoutParts(LaunchPlacement placement) {
        Option ranking = placement.last("rank-by").orElse(null);
        Option cause = placement.wholeHostMapping().orElse(null);
        if (ranking == null || cause == null || !lower(ranking).matches("fill|span")) {
            return Optional.empty();
        }
        String message = ranking.name() + " " + ranking.value()
                + " needs ranks that are mapped by a part of the host, such as package or core. With "
                + (cause.name() + " " + cause.value()).strip() + " they are not, and mpirun stops.";
        return Optional.of(refused(ranking, message).withFix(Edits.argument(ranking, "slot", false)));
    }

    private Optional<Finding> secondHostfile(List<Option> options) {
        return options.stream()
                .filter(option -> option.program() == 0
                        && List.of("hostfile", "machinefile").contains(option.word()))
                .skip(1)
                .findFirst()
                .map(second -> refused(second, "mpirun takes only one hostfile for a program.")
                        .withAdvice("put the hosts in one file"));
    }

    private static String lower(Option option) {
        return option.value().toLowerCase(Locale.ROOT);
    }

    /** Whether that stops the job depends on the rankfile and the scheduler, so it is only a note. */
    private Optional<Finding> rankfileAlone(List<Option> options) {
        return options.stream()
                .filter(option -> option.word().equals("rankfile"))
                .findFirst()
                .filter(rankfile -> options.stream().noneMatch(option -> NAME_HOSTS.contains(option.word())))
                .map(
                        rankfile -> note(
                                rankfile,
                                "From 5.0 on a rankfile adds no hosts. Unless a scheduler allocates them, name them with --hostfile too."));
    }
}
