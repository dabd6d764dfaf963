package org.btlsim.cli.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.btlsim.cli.Run;
import org.btlsim.simulator.finding.Explanation;
import org.junit.jupiter.api.Test;

/** Holds the rules that the source names and those that are explained to the same set. */
class RuleNamesTest {
    private static final String RULES = "simulator/src/main/resources/org/btlsim/simulator/finding/rules";
    /** A hyphenated word by itself, or any word that is given to a finding as its rule. */
    private static final Pattern RULE_NAME = Pattern.compile(
            "\"([a-z]+(?:-[a-z]+)+)\"|(?:Finding\\.(?:error|warning|note)\\(|Finding\\.of\\([\\w.]+,|RULE =)\\s*\"([a-z]+)\"");
    /** Hyphenated words that stand near findings but name no rule. */
    private static final Set<String> OTHER_WORDS = Set.of("in-place");

    @Test
    void explainsEveryRuleThatTheSourceNames() throws IOException {
        List<String> named = RULE_NAME
                .matcher(sourceThatUsesFindings())
                .results()
                .map(match -> Objects.requireNonNullElse(match.group(1), match.group(2)))
                .filter(name -> !OTHER_WORDS.contains(name))
                .distinct()
                .toList();
        assertThat(named).contains("unit-mismatch", "low-memlock");
        assertThat(named)
                .filteredOn(name -> Explanation.ofRule(name).isEmpty())
                .as("rules with no section in " + RULES)
                .isEmpty();
    }

    @Test
    void explainsNoRuleThatTheSourceLacks() throws IOException {
        String source = sourceThatUsesFindings();
        assertThat(Explanation.ofRules())
                .extracting(Explanation::name)
                .filteredOn(name -> !source.contains('"' + name + '"'))
                .as("sections of " + RULES + " that no finding names")
                .isEmpty();
    }

    private static String sourceThatUsesFindings() throws IOException {
        StringBuilder all = new StringBuilder();
        for (String module : List.of("simulator", "scenarios", "reports", "cli")) {
            for (Path file : javaFiles(Run.PROJECT.resolve(module).resolve("src/main/java"))) {
                String source = Files.readString(file);
                if (source.contains("simulator.finding.")) {
                    all.append(source);
                }
            }
        }
        return all.toString();
    }

    private static List<Path> javaFiles(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(file -> file.toString().endsWith(".java")).toList();
        }
    }
}
