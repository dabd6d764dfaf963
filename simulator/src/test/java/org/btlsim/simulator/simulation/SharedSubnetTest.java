package org.btlsim.simulator.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.btlsim.simulator.TwoHosts;
import org.btlsim.simulator.scenario.Address;
import org.junit.jupiter.api.Test;

class SharedSubnetTest {
    private static TwoHosts inOneSubnet(String second, String label) {
        return TwoHosts.on("4.1")
                .rail(
                        "eth0 tcp 10Gb/s",
                        rail -> rail.address(Address.parse("10.0.0.1/24")).subnet(label))
                .rail(
                        second,
                        rail -> rail.address(Address.parse("10.0.0.11/24")).subnet(label));
    }

    @Test
    void twoRailsOfOneSubnetAreAsFastAsTheFirst() {
        TwoHosts hosts = inOneSubnet("eth1 tcp 10Gb/s", null);

        assertThat(hosts.finding("shared-subnet").rail()).contains("eth1");
        // 1448 of every 1538 bytes on the wire are payload.
        assertThat(hosts.sweep().trial().mbps()).isCloseTo(10_000 * 1448.0 / 1538, within(20.0));
        assertThat(hosts.sweep().verdict())
                .containsExactly(
                        "Large messages reach 50% of what these rails can carry: Linux routes the rails of one subnet through eth0.");
    }

    @Test
    void anInterfaceThatOpenMpiLeavesOutStillCarriesItsSubnet() {
        TwoHosts hosts = inOneSubnet("eth1 tcp 25Gb/s", null).mca("btl_tcp_if_include=eth1");

        assertThat(hosts.sweep().trial().mbps()).isLessThan(10_000);
    }

    @Test
    void aSubnetLabelSaysThatRoutesGoBySource() {
        TwoHosts hosts = inOneSubnet("eth1 tcp 10Gb/s", "lab");

        assertThat(hosts.findings("shared-subnet")).isEmpty();
        assertThat(hosts.sweep().trial().mbps()).isGreaterThan(18_000);
    }
}
