package org.btlsim.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;

/**
 * Small inputs that once went wrong, a folder each; the inputs are model-written. A folder's {@code case.json} has the
 * command, what must hold, and why. {@code -Dexamples=REGEX} runs those whose {@code group/name} has a match.
 */
@SuppressWarnings("unchecked")
class ExamplesTest {
    private static final Path EXAMPLES = Path.of("src/test/resources/examples");
    private static final List<String> OUTPUT_KEYS = List.of("why", "args", "exit", "says", "never_says");
    private static final List<String> REPORT_KEYS = List.of("findings", "absent", "clean_files", "json");

    static List<String> examples() throws IOException {
        try (Stream<Path> files = Files.walk(EXAMPLES, 3)) {
            return files.filter(file -> file.endsWith("case.json"))
                    .map(file -> EXAMPLES.relativize(file.getParent()).toString())
                    .filter(Pattern.compile(System.getProperty("examples", "")).asPredicate())
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("examples")
    void holds(String name) throws IOException {
        Path folder = EXAMPLES.resolve(name);
        Map<String, Object> example = (Map<String, Object>)
                new Load(LoadSettings.builder().build()).loadFromString(Files.readString(folder.resolve("case.json")));
        assertThat(example.keySet()).allMatch(key -> OUTPUT_KEYS.contains(key) || REPORT_KEYS.contains(key));

        Run run = Run.in(folder).of(list(example, "args").toArray());

        Object exit = example.getOrDefault("exit", List.of(0, 1));
        assertThat(run.status())
                .as("exit status; %s", run.err())
                .isIn(exit instanceof List<?> any ? any : List.of(exit));
        for (Object text : list(example, "says")) {
            assertThat(run.out() + run.err()).contains((String) text);
        }
        for (Object text : list(example, "never_says")) {
            assertThat(run.out() + run.err()).doesNotContain((String) text);
        }
        if (run.status() != 2 && REPORT_KEYS.stream().anyMatch(example::containsKey)) {
            Map<String, Object> report = run.json();
            checkFindings(example, list(report, "findings"));
            ((Map<String, Object>) example.getOrDefault("json", Map.of()))
                    .forEach((path, expected) -> checkValue(report, path, expected));
        }
    }

    /** A wanted finding names only the keys that matter. The absent rule {@code *} is any warning or error. */
    private static void checkFindings(Map<String, Object> example, List<Map<String, Object>> findings) {
        for (Map<String, Object> wanted : ExamplesTest.<Map<String, Object>>list(example, "findings")) {
            assertThat(findings)
                    .as("a finding with %s", wanted)
                    .anyMatch(finding -> finding.entrySet().containsAll(wanted.entrySet()));
        }
        for (Object rule : list(example, "absent")) {
            assertThat(findings)
                    .filteredOn(finding -> rule.equals("*") ? isSerious(finding) : rule.equals(finding.get("rule")))
                    .as("unwarranted findings")
                    .isEmpty();
        }
        for (Object file : list(example, "clean_files")) {
            assertThat(findings).noneMatch(finding -> isSerious(finding) && file.equals(finding.get("file")));
        }
    }

    /** A path reads {@code messages.-1.bytes}. A value is exact, a decimal within 0.1%, or {@code {least, most}}. */
    private static void checkValue(Object report, String path, Object expected) {
        Object value = report;
        for (String key : path.split("\\.", 0)) {
            if (value instanceof List<?> items) {
                int index = Integer.parseInt(key);
                value = items.get(index < 0 ? items.size() + index : index);
            } else {
                assertThat((Map<String, Object>) value).as(path).containsKey(key);
                value = ((Map<?, ?>) value).get(key);
            }
        }
        if (expected instanceof Map<?, ?> range) {
            assertThat(number(value)).as(path).isBetween(number(range.get("least")), number(range.get("most")));
        } else if (expected instanceof Number wanted) {
            assertThat(number(value))
                    .as(path)
                    .isCloseTo(wanted.doubleValue(), withinPercentage(wanted instanceof Double ? 0.1 : 0));
        } else {
            assertThat(value).as(path).isEqualTo(expected);
        }
    }

    private static double number(Object value) {
        return ((Number) value).doubleValue();
    }

    private static boolean isSerious(Map<String, Object> finding) {
        return !"note".equals(finding.get("severity"));
    }

    private static <T> List<T> list(Map<String, Object> object, String key) {
        return (List<T>) object.getOrDefault(key, List.of());
    }
}
