package org.btlsim.scenarios.inventory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.btlsim.scenarios.inventory.ToolSamples.imported;
import static org.btlsim.scenarios.inventory.ToolSamples.messages;
import static org.btlsim.scenarios.inventory.ToolSamples.rail;

import java.util.List;
import org.btlsim.simulator.inventory.Imported;
import org.btlsim.simulator.scenario.Rail;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IfconfigTest {
    /** The seeds are real output of one host, whose v0 has the alias v0:1. */
    @ParameterizedTest
    @ValueSource(strings = {"ifconfig", "inet"})
    void anAliasIsNoRailButIsReportedOnItsLine(String seed) {
        List<String> lines = ToolSamples.seed(seed).lines().toList();
        Imported imported = imported(ToolSamples.seed(seed));

        assertThat(ToolSamples.rails(imported))
                .extracting(Rail::name, rail -> rail.address().toString())
                .containsExactly(tuple("v0", "10.1.0.1/24"));
        assertThat(imported.findings())
                .filteredOn(finding -> finding.rule().equals("interface-alias"))
                .extracting(finding -> lines.get(finding.place().orElseThrow().line() - 1))
                .singleElement()
                .asString()
                .contains("10.9.0.1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"eno2", "dynamic noprefixroute eno2", "secondary eno2:1", "eno2   <- the fast one"})
    void anInetLineHasItsNameAfterTheFlags(String end) {
        assertThat(ToolSamples.rails(imported("inet 10.6.0.4/24 brd 10.6.0.255 scope global " + end)))
                .extracting(Rail::name)
                .containsExactly("eno2");
    }

    @Test
    void readsTheOlderForm() {
        Imported imported = imported("""
                eth0      Link encap:Ethernet  HWaddr 02:00:00:00:00:07
                          inet addr:10.3.0.7  Bcast:10.3.3.255  Mask:255.255.252.0
                          UP BROADCAST RUNNING MULTICAST  MTU:9000  Metric:1
                eth1      Link encap:Ethernet  HWaddr 02:00:00:00:00:08
                          inet addr:10.4.0.7  Bcast:10.4.0.255  Mask:255.255.255.0
                          BROADCAST MULTICAST  MTU:1500  Metric:1
                docker0   Link encap:Ethernet  HWaddr 02:00:00:00:00:09
                          inet addr:172.17.0.1  Bcast:0.0.0.0  Mask:255.255.0.0
                          UP BROADCAST MULTICAST  MTU:1500  Metric:1
                """);

        assertThat(ToolSamples.rails(imported)).extracting(Rail::name).containsExactly("eth0", "docker0");
        assertThat(ToolSamples.body(imported)).contains("address: 10.3.0.7/22, mtu: 9000");
        assertThat(messages(imported, "port-down")).anyMatch(message -> message.startsWith("docker0 has no carrier"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "inet 10.3.0.7  netmask 255.255.255.0",
                "e0: flags=4163<UP,RUNNING>  mtu 1500\ninet 10.3.0.7  netmask 255.0.255.0"
            })
    void anAddressWithoutANameOrAMaskIsReported(String text) {
        assertThat(messages(imported(text), "line-not-read")).hasSize(1);
    }
}
