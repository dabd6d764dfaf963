package org.btlsim.simulator.finding;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.btlsim.simulator.text.Bundled;
import org.jspecify.annotations.Nullable;

/**
 * Why a rule or a parameter matters, as the bundled Markdown has it.
 *
 * @param family the name of its file, such as {@code rails}
 * @param summary one sentence; for a rule, when it fires
 * @param why paragraphs, each on one line
 * @param bad an example, with its line breaks; null if there is none
 * @param good the example put right; null if there is none
 */
public record Explanation(
        String name,
        String family,
        String summary,
        List<String> why,
        @Nullable String bad,
        @Nullable String good) {
    private static final List<String> FAMILIES =
            List.of("rails", "ucx", "settings", "memory", "fabric", "applications", "fit", "import");

    /** Every rule's explanation, family by family. Each call reads the files. */
    public static List<Explanation> ofRules() {
        List<Explanation> all = new ArrayList<>();
        for (String family : FAMILIES) {
            all.addAll(parse(family, Bundled.text(Explanation.class, "rules/" + family + ".md")));
        }
        return List.copyOf(all);
    }

    public static Optional<Explanation> ofRule(String rule) {
        return ofRules().stream().filter(known -> known.name.equals(rule)).findFirst();
    }

    /** Reads sections of the form {@code ## name}, paragraphs, and fenced examples under {@code ### Bad} and {@code ### Good}. */
    public static List<Explanation> parse(String family, String markdown) {
        List<Explanation> sections = new ArrayList<>();
        Section section = null;
        for (String line : markdown.lines().toList()) {
            if (line.startsWith("## ") && (section == null || !section.fenced)) {
                if (section != null) {
                    sections.add(section.finish(family));
                }
                section = new Section(line.substring("## ".length()).strip());
            } else if (section != null) {
                section.add(line);
            }
        }
        if (section != null) {
            sections.add(section.finish(family));
        }
        return sections;
    }

    private static final class Section {
        private final String name;
        private final StringBuilder prose = new StringBuilder();
        private final Map<String, String> examples = new HashMap<>();
        private String heading = "";
        private boolean fenced;

        Section(String name) {
            this.name = name;
        }

        void add(String line) {
            if (line.startsWith("```")) {
                fenced = !fenced;
            } else if (fenced && !heading.isEmpty()) {
                examples.merge(heading, line, (earlier, next) -> earlier + "\n" + next);
            } else if (line.startsWith("### ")) {
                heading = line.substring("### ".length()).strip();
            } else {
                prose.append(line.strip()).append('\n');
            }
        }

        Explanation finish(String family) {
            List<String> paragraphs = Arrays.stream(prose.toString().strip().split("\n{2,}", 0))
                    .map(paragraph -> paragraph.replace('\n', ' '))
                    .toList();
            return new Explanation(
                    name,
                    family,
                    paragraphs.get(0),
                    paragraphs.subList(1, paragraphs.size()),
                    examples.get("Bad"),
                    examples.get("Good"));
        }
    }
}
