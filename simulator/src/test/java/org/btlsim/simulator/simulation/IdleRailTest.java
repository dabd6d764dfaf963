package org.btlsim.simulator.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import org.btlsim.simulator.TwoHosts;
import org.btlsim.simulator.finding.Severity;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IdleRailTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(
            delimiter = '|',
            value = {
                "btl=                    | higher exclusivity (1024 against 100)",
                "btl=^tcp                | the btl list leaves out tcp",
                "btl_tcp_if_exclude=lo,e | starts with an entry of btl_tcp_if_exclude"
            })
    void givesTheStepThatLeftTheRailOut(String setting, String reason) {
        TwoHosts hosts =
                TwoHosts.on("1.6").rail("mlx4_0:1 openib QDR").ethernet(10).mca(setting);

        assertThat(hosts.finding("idle-rail").message())
                .startsWith("eth0 is idle")
                .contains(reason);
        assertThat(hosts.seriousRules()).isEmpty();
    }

    @Test
    void givesTheReceiversReasonWhereThatIsTheCause() {
        assertThat(TwoHosts.on("5.0")
                        .ethernet(10, 10)
                        .receiverMca("btl_tcp_if_include=eth0")
                        .finding("idle-rail")
                        .message())
                .isEqualTo("eth1 of b is idle: it is not in btl_tcp_if_include.");
    }

    @Test
    void aBtlThatTheReleaseLacksIsAnError() {
        TwoHosts hosts = TwoHosts.on("5.0").rail("mlx4_0:1 openib QDR").ethernet(10);

        assertThat(hosts.finding("btl-not-in-release").severity()).isEqualTo(Severity.ERROR);
        assertThat(hosts.bytes(100)).containsExactly(0L, 100L);
    }
}
