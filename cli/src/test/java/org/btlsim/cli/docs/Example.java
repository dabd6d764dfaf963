package org.btlsim.cli.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One command of a {@code console} block, with the output that the page shows for it.
 *
 * @param shown lines of output, among which {@code ...} skips any number
 */
record Example(int line, String command, List<String> shown) {
    private static final String PROMPT = "$ ";
    private static final String SKIP = "...";

    static List<Example> allIn(List<String> page) {
        List<Example> examples = new ArrayList<>();
        int indent = -1;
        for (int i = 0; i < page.size(); i++) {
            String line = page.get(i);
            if (line.strip().startsWith("```")) {
                indent = line.strip().equals("```console") ? line.indexOf('`') : -1;
                assertThat(indent < 0 || page.get(i + 1).startsWith(PROMPT, indent))
                        .as("the block at line %d starts with a command", i + 1)
                        .isTrue();
            } else if (indent >= 0 && line.startsWith(PROMPT, indent)) {
                int first = i + 1;
                String command = line.substring(indent + PROMPT.length());
                while (command.endsWith("\\")) {
                    command = command.substring(0, command.length() - 1) + page.get(++i);
                }
                examples.add(new Example(first, command, new ArrayList<>()));
            } else if (indent >= 0) {
                examples.get(examples.size() - 1).shown().add(line.substring(Math.min(indent, line.length())));
            }
        }
        return examples;
    }

    /** Whether the output is what the page shows, but for spaces at the ends of lines and blank lines at its end. */
    boolean matches(String output) {
        return matches(tidy(String.join("\n", shown)), tidy(output));
    }

    private static List<String> tidy(String text) {
        return text.stripTrailing().lines().map(String::stripTrailing).toList();
    }

    private static boolean matches(List<String> wanted, List<String> lines) {
        if (wanted.isEmpty()) {
            return lines.isEmpty();
        }
        List<String> rest = wanted.subList(1, wanted.size());
        if (wanted.get(0).strip().equals(SKIP)) {
            return IntStream.rangeClosed(0, lines.size())
                    .anyMatch(skipped -> matches(rest, lines.subList(skipped, lines.size())));
        }
        return !lines.isEmpty() && wanted.get(0).equals(lines.get(0)) && matches(rest, lines.subList(1, lines.size()));
    }
}
