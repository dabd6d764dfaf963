package org.btlsim.simulator.finding;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Keeps docs/rules.md the same as the text that {@code btlsim explain} prints. */
class RulesPageTest {
    private static final Path PAGE = Path.of("..", "docs", "rules.md");
    private static final String REGENERATE = "mvn test -pl simulator -Dtest=RulesPageTest -Dregenerate";

    @Test
    void isCurrent() throws IOException {
        String page = render(Explanation.ofRules());
        if (Boolean.getBoolean("regenerate")) {
            Files.writeString(PAGE, page);
        }
        assertThat(Files.readString(PAGE))
                .withFailMessage("docs/rules.md is stale. Regenerate it with: %s", REGENERATE)
                .isEqualTo(page);
    }

    private static String render(List<Explanation> rules) {
        StringJoiner page = new StringJoiner("\n\n", "", "\n")
                .add("<!-- Generated from simulator/src/main/resources/org/btlsim/simulator/finding/rules by: "
                        + REGENERATE + " -->")
                .add("# Rules")
                .add("Every finding names one of these rules. `btlsim explain RULE` prints the same text.");
        Map<String, List<Explanation>> families = rules.stream()
                .collect(Collectors.groupingBy(Explanation::family, LinkedHashMap::new, Collectors.toList()));
        StringJoiner index = new StringJoiner("\n").add("| Family | Rules |").add("|---|---|");
        families.forEach((family, members) -> index.add("| " + link(family) + " | "
                + members.stream().map(rule -> link(rule.name())).collect(Collectors.joining(", ")) + " |"));
        page.add(index.toString());
        families.forEach((family, members) -> {
            page.add("## "
                    + (family.equals("ucx") ? "UCX" : Character.toUpperCase(family.charAt(0)) + family.substring(1)));
            members.forEach(rule -> addRule(page, rule));
        });
        return page.toString();
    }

    private static void addRule(StringJoiner page, Explanation rule) {
        page.add("### " + rule.name()).add(rule.summary());
        rule.why().forEach(page::add);
        if (rule.bad() != null) {
            page.add("Bad:").add("```\n" + rule.bad() + "\n```");
        }
        if (rule.good() != null) {
            page.add("Good:").add("```\n" + rule.good() + "\n```");
        }
    }

    private static String link(String heading) {
        return "[" + heading + "](#" + heading + ")";
    }
}
