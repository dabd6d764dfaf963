package org.btlsim.simulator.memory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.Optional;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Severity;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.scenario.Driver;
import org.btlsim.simulator.scenario.HostGroup;
import org.btlsim.simulator.scenario.HostMemory;
import org.btlsim.simulator.scenario.LinkLayer;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.units.Link;
import org.btlsim.simulator.units.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MemoryBudgetTest {
    private static final Place FILE = new Place("cluster.yaml", 4);

    private static Scenario fourHosts(HostMemory memory, LinkLayer layer, String release) {
        Rail port = Rail.builder("mlx4_0:1", "openib", Link.parse("QDR"), FILE)
                .layer(layer)
                .build();
        HostGroup hosts = new HostGroup(List.of("a", "b", "c", "d"), List.of(port), List.of(), memory, FILE);
        return Scenario.ofRails("test", List.of(port), FILE)
                .withGroups(List.of(hosts))
                .withRelease(Release.parse(release));
    }

    private static Optional<MemoryBudget> budget(Scenario scenario, int rails) {
        return MemoryBudget.of(scenario, scenario.groups().get(0), rails);
    }

    @Test
    void isEmptyWhenTheHostsSayNothing() {
        assertThat(budget(fourHosts(HostMemory.UNKNOWN, LinkLayer.INFINIBAND, "1.10"), 2))
                .isEmpty();
    }

    @Test
    void countsEveryRailProcessAndRemotePeer() {
        Scenario scenario = fourHosts(new HostMemory(Size.ofGiB(64), 8, Driver.MLX4), LinkLayer.INFINIBAND, "1.10");
        MemoryBudget budget = budget(scenario, 2).orElseThrow();
        long perRail = 24L * (256 + 4) * 128 + 1024L * (2048 + 12_288 + 65_536);
        assertThat(budget.queues().perNode().bytes()).isEqualTo(8 * 2 * perRail);
        assertThat(budget.findings()).isEmpty();
    }

    @Test
    void offersSharedQueuesThatFit() {
        // 24 peers x 16.25 MiB x 8 processes = 3120 MiB.
        Scenario scenario = fourHosts(new HostMemory(Size.ofGiB(3), 8, null), LinkLayer.INFINIBAND, "4.1");
        assertThat(budget(scenario.withMca(ReceiveQueues.PARAMETER, "P,65536,256"), 1)
                        .orElseThrow()
                        .findings())
                .singleElement()
                .satisfies(finding ->
                        assertThat(finding.fix().orElseThrow()).endsWith("P,128,256,192,128:S,65536,256,192"));
    }

    @Test
    void countsNoQueuesThatOpenibRefuses() {
        Scenario scenario = fourHosts(new HostMemory(null, 8, null), LinkLayer.INFINIBAND, "4.1");
        MemoryBudget budget =
                budget(scenario.withMca(ReceiveQueues.PARAMETER, "Q,1"), 1).orElseThrow();
        assertThat(budget.queues()).isNull();
    }

    @ParameterizedTest
    @CsvSource({"MLX4_PRE2012,64,NOTE", "MLX4_OFED1,64,NOTE", "MLX4,8192,WARNING"})
    void warnsOfALowLimitOnlyIfNoTuningCanHaveCuredIt(Driver driver, long ramGiB, Severity severity) {
        Scenario scenario = fourHosts(new HostMemory(Size.ofGiB(ramGiB), 8, driver), LinkLayer.INFINIBAND, "4.1");
        assertThat(budget(scenario, 1).orElseThrow().findings())
                .extracting(Finding::rule, Finding::severity)
                .containsExactly(tuple("low-registration-limit", severity));
    }

    @Test
    void refusesAbsurdRamAtTheHostsLine() {
        Scenario scenario = fourHosts(new HostMemory(Size.ofBytes(64), null, null), LinkLayer.INFINIBAND, "4.1");
        assertThatThrownBy(() -> budget(scenario, 1)).hasMessageStartingWith("cluster.yaml:4: 64 B of RAM");
    }
}
