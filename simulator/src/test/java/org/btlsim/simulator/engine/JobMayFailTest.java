package org.btlsim.simulator.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.btlsim.simulator.Simulator;
import org.btlsim.simulator.TwoHosts;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.simulation.Query;
import org.btlsim.simulator.simulation.Simulation;
import org.btlsim.simulator.units.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JobMayFailTest {
    @ParameterizedTest
    @CsvSource({"3.1, false", "4.1.0, false", "4.1.4, true", "5.0.10, true", "5.0.11, false"})
    void oppositeLatenciesHangSomeReleases(String release, boolean hangs) {
        TwoHosts hosts = TwoHosts.on(release)
                .ethernet(10, 10)
                .mca("btl_tcp_flags=send")
                .senderMca("btl_tcp_latency_eth1=10")
                .receiverMca("btl_tcp_latency_eth0=10");

        assertThat(hosts.seriousRules().contains("job-may-hang")).isEqualTo(hangs);
    }

    @Test
    void aSenderWithoutPutCrashesUntilItHasIt() {
        TwoHosts hosts = TwoHosts.on("4.1").ethernet(10, 10).senderMca("btl_tcp_flags=send");

        assertThat(hosts.fixedAs(hosts.finding("job-may-crash")).seriousRules()).isEmpty();
    }

    @Test
    void warnsWhereOnlyTheMessagesAskedForPass() {
        Scenario scenario = TwoHosts.on("5.0")
                .rail("mlx5_0:1 uct NDR")
                .senderRail("mlx5_1:1 uct NDR")
                .mca("btl_uct_memory_domains=all")
                .scenario();
        Simulation simulation = Simulator.simulate(scenario, Query.sweep().withSizes(List.of(Size.ofMiB(1))));

        assertThat(simulation.findings())
                .filteredOn(Finding::isSerious)
                .extracting(Finding::rule)
                .containsExactly("large-messages-fail");
        assertThat(simulation.verdict().get(0)).contains("a run of large ones may hang the job");
        assertThat(simulation.verdict().get(1)).startsWith("If the job runs");
    }

    @ParameterizedTest
    @CsvSource({"btl_tcp_links=3, more tcp links", "btl_tcp_eager_limit=1m, fragment is longer"})
    void ranksThatDisagreeOverrunMemory(String setting, String cause) {
        assertThat(TwoHosts.on("4.1").ethernet(10).senderMca(setting).findings("job-may-crash"))
                .anyMatch(finding -> finding.message().contains(cause));
    }
}
