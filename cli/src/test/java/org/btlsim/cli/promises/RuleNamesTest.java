package org.btlsim.cli.promises;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.btlsim.cli.Run;
import org.btlsim.simulator.text.Bundled;
import org.junit.jupiter.api.Test;

/** Scripts and comments name rules, so a released name stays accepted even if its rule no longer fires. */
class RuleNamesTest {
    private static final List<String> RELEASED =
            Bundled.text(RuleNamesTest.class, "rule-names.txt").lines().toList();

    @Test
    void auditCanIgnoreEach() {
        Run run = Run.of("audit", "mx-unit-mismatch", "--ignore", String.join(",", RELEASED));

        assertThat(run.status()).as(run.err()).isZero();
    }

    @Test
    void explainKnowsEach() {
        assertThat(RELEASED)
                .isNotEmpty()
                .allSatisfy(rule -> assertThat(Run.of("explain", rule).out()).startsWith(rule));
    }
}
