package org.btlsim.simulator.audit.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.btlsim.scenarios.audit.Audits;
import org.btlsim.simulator.audit.Audit;
import org.btlsim.simulator.finding.Finding;
import org.junit.jupiter.api.DynamicTest;

/**
 * Turns a table into tests. A row is {@code release | file | text | expected}, where ~ ends a line of the text. The
 * file must draw one warning or error, given as {@code line parameter [-> fix]}, or none if that is left blank.
 */
final class RuleCases {
    private RuleCases() {}

    static Stream<DynamicTest> of(String rule, String table) {
        return table.lines().map(row -> DynamicTest.dynamicTest(row, () -> check(rule, row)));
    }

    private static void check(String rule, String row) {
        String[] cells = row.split(" \\| ?", -1);
        Audit audit = Audits.of(cells[0], cells[1], cells[2].replace('~', '\n') + "\n");
        Stream<String> found = audit.findings().stream()
                .filter(Finding::isSerious)
                .map(finding ->
                        finding.rule() + " " + finding.place().orElseThrow().line() + " "
                                + finding.parameter().orElseThrow()
                                + (row.contains(" -> ") ? " -> " + finding.fix().orElseThrow() : ""));
        assertThat(found).as(row).isEqualTo(cells[3].isEmpty() ? List.of() : List.of(rule + " " + cells[3]));
    }
}
