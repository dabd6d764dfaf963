package org.btlsim.simulator.audit.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import java.util.stream.Stream;
import org.btlsim.scenarios.audit.Audits;
import org.btlsim.simulator.finding.Explanation;
import org.btlsim.simulator.finding.Finding;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ExplanationsTest {
    private static final Set<String> OF_PRRTE =
            Set.of("launcher-setting-lost", "unknown-option", "invalid-placement", "conflicting-options");

    static Stream<Explanation> examples() {
        return Explanation.ofRules().stream().filter(rule -> rule.family().equals("settings") && rule.bad() != null);
    }

    @ParameterizedTest
    @MethodSource("examples")
    void theBadExampleDrawsItsRuleAndTheGoodOneNothing(Explanation rule) {
        assertThat(rulesDrawnBy(rule, rule.bad())).containsExactly(rule.name());
        assertThat(rulesDrawnBy(rule, rule.good())).isEmpty();
    }

    private static Stream<String> rulesDrawnBy(Explanation rule, String example) {
        String override = rule.name().equals("override-ignored") ? "btl_tcp_if_include = eth0\n" : "# none\n";
        String file = example.contains("mpirun") ? "job.sh" : "mca-params.conf";
        String release = OF_PRRTE.contains(rule.name()) ? "5.0.10" : "4.1";
        return Audits.of(release, "openmpi-mca-params-override.conf", override, file, example + "\n")
                .findings()
                .stream()
                .map(Finding::rule);
    }
}
