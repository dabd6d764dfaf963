package org.btlsim.scenarios.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.mca.setup.Fact;

/** Reads what bounds a host's pinned memory: modprobe.d files, limits.conf, and the output of ulimit. */
final class HostLimitsReader {
    private static final Pattern ULIMIT =
            Pattern.compile("(?i)\\s*+(?:max locked memory\\s++(\\([^)]*+\\)\\s++)?)?(\\d{1,18}+|unlimited)(\\s.*)?");

    private HostLimitsReader() {}

    static List<Fact> modprobe(TextFile file) {
        List<Fact> facts = new ArrayList<>();
        List<String> words = new ArrayList<>();
        List<String> lines = file.lines();
        for (int i = 0; i < lines.size(); i++) {
            String line = withoutComment(lines.get(i));
            for (String word : line.replaceFirst("\\\\$", "").strip().split("\\s++", 0)) {
                String[] pair = word.split("=", 2);
                if (words.size() >= 2 && words.get(0).equals("options") && pair.length == 2) {
                    facts.add(new Fact.ModuleOption(file.place(i + 1), words.get(1), pair[0], pair[1]));
                }
                words.add(word);
            }
            if (!line.endsWith("\\")) {
                words.clear();
            }
        }
        return facts;
    }

    static List<Fact> limits(TextFile file) {
        List<Fact> facts = new ArrayList<>();
        List<String> lines = file.lines();
        for (int i = 0; i < lines.size(); i++) {
            String[] fields = withoutComment(lines.get(i)).split("\\s++", 0);
            if (fields.length >= 4 && fields[2].equalsIgnoreCase("memlock")) {
                facts.add(new Fact.Memlock(file.place(i + 1), fields[3], fields[0] + " " + fields[1]));
            }
        }
        return facts;
    }

    /** Takes {@code ulimit -l} and {@code ulimit -a}, in KiB, and /proc/PID/limits, in bytes. */
    static List<Fact> ulimit(TextFile file) {
        List<Fact> facts = new ArrayList<>();
        List<String> lines = file.lines();
        for (int i = 0; i < lines.size(); i++) {
            Matcher limit = ULIMIT.matcher(lines.get(i));
            if (limit.matches()) {
                boolean inBytes = lines.get(i).strip().endsWith("bytes")
                        && Character.isDigit(limit.group(2).charAt(0));
                String text = inBytes ? Long.toString(Long.parseLong(limit.group(2)) / 1024) : limit.group(2);
                facts.add(new Fact.Memlock(file.place(i + 1), text, null));
            }
        }
        if (facts.isEmpty()) {
            throw new BadInputException(
                    file.place(), "it shows no limit on locked memory", "give the output of ulimit -l");
        }
        return facts;
    }

    private static String withoutComment(String line) {
        int comment = line.indexOf('#');
        return (comment < 0 ? line : line.substring(0, comment)).strip();
    }
}
