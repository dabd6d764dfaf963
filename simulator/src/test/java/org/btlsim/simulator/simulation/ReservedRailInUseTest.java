package org.btlsim.simulator.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.btlsim.simulator.TwoHosts;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.scenario.RailRole;
import org.junit.jupiter.api.Test;

class ReservedRailInUseTest {
    private static final String RULE = "reserved-rail-in-use";

    private static TwoHosts withStorage(String first) {
        return TwoHosts.on("4.1").rail(first).rail("eth1 tcp 10Gb/s", rail -> rail.role(RailRole.STORAGE));
    }

    @Test
    void findsTheRailAndLeavesItOut() {
        TwoHosts hosts = withStorage("eth0 tcp 30Gb/s");
        Finding finding = hosts.finding(RULE);

        assertThat(finding.message()).contains("eth1 is kept for storage", "25.0%");
        assertThat(hosts.fixedAs(finding).bytes(1 << 20)).containsExactly(1L << 20, 0L);
        assertThat(hosts.findings(RULE)).isEmpty();
    }

    @Test
    void tuneLeavesItOutThoughThatCostsThroughput() {
        assertThat(withStorage("eth0 tcp 10Gb/s").tune().settings())
                .as("Open MPI's default list, and the reserved rail")
                .containsExactly(Map.entry("btl_tcp_if_exclude", "127.0.0.1/8,sppp,eth1"));
    }

    @Test
    void anIdleOneIsNoFault() {
        assertThat(withStorage("mlx5_0:1 openib EDR")
                        .mca("btl_openib_allow_ib=1")
                        .findings(RULE))
                .isEmpty();
    }

    @Test
    void theOnlyRailIsNotTakenAway() {
        TwoHosts hosts = TwoHosts.on("4.1").rail("eno1 tcp 1Gb/s", rail -> rail.role(RailRole.MANAGEMENT));

        assertThat(hosts.finding(RULE).cure()).containsInstanceOf(Fix.Advice.class);
        assertThat(hosts.tune().settings()).isEmpty();
    }
}
