package org.btlsim.simulator.ob1.rules;

import static org.assertj.core.api.Assertions.assertThat;

import org.btlsim.simulator.TwoHosts;
import org.btlsim.simulator.scenario.Address;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TcpPathsTest {
    @Test
    void aReversedListCrossesTheWiresUpToRelease4() {
        TwoHosts reversed = TwoHosts.on("4.1").ethernet(10, 10).mca("btl_tcp_if_include=eth1,eth0");

        assertThat(reversed.finding("crossed-interfaces").fix()).contains("--mca btl_tcp_if_include eth0,eth1");
        assertThat(TwoHosts.on("5.0")
                        .ethernet(10, 10)
                        .mca("btl_tcp_if_include=eth1,eth0")
                        .seriousRules())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"4.1, different-subnets", "5.0, idle-rail"})
    void spareInterfacesArePairedUpToRelease4(String release, String rule) {
        TwoHosts hosts =
                TwoHosts.on(release).ethernet(10).senderRail("eth1 tcp 10Gb/s").receiverRail("eth2 tcp 10Gb/s");

        assertThat(hosts.findings(rule).get(0).rail()).contains("eth1");
    }

    @ParameterizedTest
    @CsvSource({"4.1, shared-subnet", "5.0, idle-rail"})
    void aSecondRailInASubnetIsPointedOut(String release, String rule) {
        TwoHosts hosts = TwoHosts.on(release)
                .rail("eth0 tcp 10Gb/s", rail -> rail.address(Address.parse("10.0.0.1/24")))
                .rail("eth1 tcp 10Gb/s", rail -> rail.address(Address.parse("10.0.0.101/24")));

        assertThat(hosts.finding(rule).message()).startsWith("eth1").contains("through eth0");
    }
}
