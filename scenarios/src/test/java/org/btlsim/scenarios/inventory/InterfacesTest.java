package org.btlsim.scenarios.inventory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.btlsim.scenarios.inventory.ToolSamples.ethtool;
import static org.btlsim.scenarios.inventory.ToolSamples.ibstat;
import static org.btlsim.scenarios.inventory.ToolSamples.imported;
import static org.btlsim.scenarios.inventory.ToolSamples.mbps;
import static org.btlsim.scenarios.inventory.ToolSamples.messages;
import static org.btlsim.scenarios.inventory.ToolSamples.rail;
import static org.btlsim.scenarios.inventory.ToolSamples.rails;

import java.util.List;
import org.btlsim.scenarios.importing.Importer;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.inventory.Imported;
import org.btlsim.simulator.scenario.HostGroup;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.units.Link;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InterfacesTest {
    private static final String HOST = ToolSamples.text("cases/ip-addr-bond-vlan/ip-addr.txt");
    private static final String MEMBERS = ethtool("ens1f0", "25000Mb/s") + ethtool("ens1f1", "25000Mb/s");

    @ParameterizedTest
    @ValueSource(strings = {"plain", "details", "json", "pretty", "colour", "j4"})
    void everyFullFormOfIpAddrGivesTheSameRails(String form) {
        Imported imported =
                imported(ToolSamples.text("ip-forms/" + form + ".txt"), ToolSamples.text("ip-forms/ethtool.txt"));

        assertThat(rails(imported))
                .extracting(rail -> rail.name() + " " + rail.address() + " " + rail.link() + " " + rail.wireName())
                .containsExactly(
                        "eno1 10.0.0.5/24 10 Gb/s eno1",
                        "mv0 10.2.0.5/24 10 Gb/s eno1",
                        "docker0 172.17.0.1/16 null docker0",
                        "tun0 10.8.0.1/32 null tun0");
    }

    @ParameterizedTest
    @CsvSource({"brief, brlink", "oneline, olink"})
    void shortFormsGiveTheSameRailsOnceIpLinkAddsTheFlags(String addresses, String links) {
        Imported imported = imported(
                ToolSamples.text("ip-forms/" + links + ".txt") + ToolSamples.text("ip-forms/" + addresses + ".txt"));

        assertThat(rails(imported))
                .extracting(rail -> rail.name() + " " + rail.address())
                .containsExactly("eno1 10.0.0.5/24", "mv0 10.2.0.5/24", "docker0 172.17.0.1/16", "tun0 10.8.0.1/32");
    }

    @Test
    void jsonThatIsCutShortKeepsItsWholeInterfaces() {
        String json = ToolSamples.text("ip-forms/json.txt");
        Imported imported = imported(json.substring(0, json.indexOf("\"ifname\":\"docker0\"")));

        assertThat(rails(imported)).extracting(Rail::name).containsExactly("eno1", "mv0");
        assertThat(messages(imported, "truncated-dump")).hasSize(1);
    }

    @Test
    void aVlanSharesItsBondAndIpoibItsVerbsPort() {
        Imported imported = imported(HOST
                + ethtool("bond0", "50000Mb/s")
                + ethtool("ib0", "40000Mb/s")
                + ibstat("mlx4_0", "Active", "40", "InfiniBand"));

        assertThat(rails(imported))
                .extracting(rail -> rail.name() + " on " + rail.wireName())
                .containsExactly(
                        "eno1 on eno1",
                        "ib0 on mlx4_0:1",
                        "bond0 on bond0",
                        "bond0.120 on bond0",
                        "docker0 on docker0",
                        "mlx4_0:1 on mlx4_0:1");
        assertThat(mbps(imported, "bond0.120")).isEqualTo(50000);
        assertThat(rail(imported, "ib0").link()).hasToString("4x QDR");
        assertThat(rail(imported, "ib0").reported()).hasToString("40 Gb/s");
        assertThat(messages(imported, "port-down")).anyMatch(message -> message.startsWith("docker0 has no carrier"));
    }

    @ParameterizedTest
    @CsvSource({"802.3ad, 25 Gb/s, 50 Gb/s", "active-backup, 25 Gb/s, 25 Gb/s", "balance-rr, 50 Gb/s, 50 Gb/s"})
    void aConnectionUsesOneMemberOfMostBonds(String mode, String link, String reported) {
        String details =
                HOST.replace("    inet 10.20.0.21", "    bond mode " + mode + " miimon 100\n    inet 10.20.0.21");
        Rail bond = rail(imported(details + MEMBERS), "bond0");

        assertThat(bond.link()).hasToString(link);
        assertThat(bond.reported()).hasToString(reported);
    }

    @Test
    void aRocePortIsFoundByItsMacAddressAndTakesEthtoolsSpeed() {
        // 02:00:00:aa:00:01 with fffe in the middle and the universal bit flipped.
        String roce = ibstat("mlx5_0", "Active", "2.5", "Ethernet").replace("0002c90300a10000", "000000fffeaa0001");
        Imported imported = imported(HOST + ethtool("eno1", "1000Mb/s") + roce);

        assertThat(rail(imported, "eno1").wire()).isEqualTo("mlx5_0:1");
        assertThat(mbps(imported, "mlx5_0:1")).isEqualTo(1000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Unknown!", "Unknown! (65535)", "65535Mb/s", "4294967295Mb/s", "0Mb/s"})
    void aDriverWithoutASpeedStaysSoWhenTheLinkIsSupplied(String speed) {
        Rail rail = rail(
                Importer.assemble(ToolSamples.inventory(ethtool("ens3", speed)), null, Link.parse("10GbE")), "ens3");

        assertThat(rail.link()).hasToString("10 Gb/s");
        assertThat(rail.reported()).isNull();
    }

    @Test
    void theTwinOfTheLastAddressStaysInTheSubnet() {
        assertThat(rail(imported(HOST.replace("192.0.2.21/24", "192.0.2.21/31")), "eno1")
                        .address())
                .hasToString("192.0.2.20/31");
    }

    @ParameterizedTest
    @ValueSource(strings = {"[{\"ifname\":\"eth0 \",\"speed\":1000}]", "4: eth0\u001f inet 10.0.0.1/24"})
    void aStraySpaceMakesNoSecondInterface(String other) {
        assertThat(rails(imported(ethtool("eth0", "1000Mb/s"), other)))
                .extracting(Rail::name)
                .containsExactly("eth0");
    }

    @Test
    void ethtoolAsJson() {
        Imported imported = imported("[{\"ifname\":\"eth0\",\"advertised-link-modes\":[\"25000baseCR/Full\"],"
                + "\"speed\":10000,\"duplex\":\"Full\",\"link-detected\":true}]");

        assertThat(messages(imported, "port-degraded"))
                .containsExactly("eth0 runs at 10 Gb/s, though it offers 25 Gb/s.");
    }

    @Test
    void promptsAndLabelsTellHostsApart() {
        String fast = ethtool("eth0", "25000Mb/s");
        String slow = ethtool("eth0", "1000Mb/s");
        Imported imported = imported("[me@n1 ~]$ ethtool eth0\n" + fast + "me@n1:~$ ssh n2 ethtool eth0\n" + slow
                + "$ pdsh -w n3 ethtool eth0\n" + fast.replaceAll("(?m)^", "n3: "));

        assertThat(imported.scenario().groups())
                .extracting(HostGroup::names)
                .containsExactly(List.of("n1", "n3"), List.of("n2"));
    }

    @Test
    void twoHostsWithoutNamesAreNotMixedIntoOne() {
        assertThatThrownBy(() -> imported(HOST, HOST.replace(".21/", ".22/")))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("file2:7", "file1:7", "two hosts");
    }

    @Test
    void aBrokenLineIsAFindingAndTheRestIsRead() {
        Imported imported = imported(HOST.replace("inet 192.0.2.21/24", "inet 192.0.2.x/24"));

        assertThat(imported.findings())
                .filteredOn(finding -> finding.rule().equals("line-not-read"))
                .extracting(finding -> finding.place().orElseThrow().line())
                .containsExactly(10);
        assertThat(rails(imported)).hasSize(4);
    }
}
