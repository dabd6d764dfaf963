package org.btlsim.simulator.finding;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.btlsim.simulator.text.Bundled;
import org.jspecify.annotations.Nullable;

/**
 * Why a rule or a parameter matters, as the bundled Markdown has it.
 *
 * @param family the name of its file, such as {@code rails}
 * @param summary one sentence; for a rule, when it fires
 * @param why paragraphs, each on one line, and lists, with a line that starts with a dash for each item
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

    private static final Pattern EXAMPLE = Pattern.compile("(?s)### (Bad|Good)\\s+```\\w*\n(.*?)\n```");

    /** A heading and all up to the next one. A line in a fenced block is no heading. */
    private static final Pattern SECTION = Pattern.compile("(?m)^## (.*)((?:\n```(?s:.*?)\n```|\n(?!## ).*)*+)");

    /** Every rule's explanation, family by family. Each call reads the files. */
    public static List<Explanation> ofRules() {
        return FAMILIES.stream()
                .flatMap(family -> parse(family, Bundled.text(Explanation.class, "rules/" + family + ".md")).stream())
                .toList();
    }

    public static Optional<Explanation> ofRule(String rule) {
        return ofRules().stream().filter(known -> known.name.equals(rule)).findFirst();
    }

    /** Reads sections of the form {@code ## name}, paragraphs, and fenced examples under {@code ### Bad} and {@code ### Good}. */
    public static List<Explanation> parse(String family, String markdown) {
        return SECTION.matcher(markdown.replace("\r\n", "\n"))
                .results()
                .map(section -> of(section.group(1).strip(), family, section.group(2)))
                .toList();
    }

    private static Explanation of(String name, String family, String body) {
        Map<String, String> examples = new HashMap<>();
        EXAMPLE.matcher(body).results().forEach(example -> examples.put(example.group(1), example.group(2)));
        List<String> paragraphs = Arrays.stream(
                        EXAMPLE.matcher(body).replaceAll("").strip().split("\n{2,}", 0))
                .map(paragraph -> paragraph.replaceAll(" *\n(?!- ) *", " "))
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
