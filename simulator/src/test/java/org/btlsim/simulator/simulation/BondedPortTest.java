package org.btlsim.simulator.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.btlsim.simulator.Simulator;
import org.btlsim.simulator.TwoHosts;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.units.Link;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BondedPortTest {
    /** Of the bytes on the wire, at an MTU of 1500. */
    private static final double PAYLOAD = 1448.0 / 1538;

    private static TwoHosts bondBeside(String other) {
        return TwoHosts.on("4.1")
                .rail("bond0 tcp 25Gb/s", rail -> rail.members(2).reported(Link.parse("50Gb/s")))
                .rail(other);
    }

    @Test
    void onePairGetsAMemberAndManyRanksAll() {
        TwoHosts hosts = bondBeside("eno1 tcp 1Gb/s");

        // The bond has 50 of 51 parts of each message.
        assertThat(hosts.sweep().trial().mbps()).isCloseTo(25_000 * PAYLOAD * 51 / 50, within(100.0));
        assertThat(hosts.sweep().trial().allRanksMbps()).isCloseTo(51_000 * PAYLOAD, within(10.0));
        assertThat(hosts.finding("bonded-port").rail()).contains("bond0");
    }

    /** Weights of 25 to 1 would gain 2% for a pair, and hold all ranks to 26 of 51 Gb/s. At 25 to 25 it is 33% against a third. */
    @ParameterizedTest
    @ValueSource(strings = {"eno1 tcp 1Gb/s", "eth1 tcp 25Gb/s"})
    void nothingIsAdvisedThatCostsAllRanksMoreThanItGains(String other) {
        assertThat(bondBeside(other).tune().settings()).isEmpty();
        assertThat(bondBeside(other).seriousRules()).isEmpty();
    }

    @Test
    void aJobOfTwoRanksIsTunedForThem() {
        Scenario scenario = bondBeside("eth1 tcp 25Gb/s").scenario().withProcesses(1);

        assertThat(Simulator.tune(scenario, Query.sweep()).settings())
                .containsEntry("btl_tcp_bandwidth_bond0", "25000");
    }
}
