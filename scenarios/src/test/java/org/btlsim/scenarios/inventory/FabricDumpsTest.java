package org.btlsim.scenarios.inventory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.btlsim.scenarios.inventory.ToolSamples.body;
import static org.btlsim.scenarios.inventory.ToolSamples.hosts;
import static org.btlsim.scenarios.inventory.ToolSamples.imported;
import static org.btlsim.scenarios.inventory.ToolSamples.messages;

import java.util.List;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.inventory.Imported;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.units.Link;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FabricDumpsTest {
    private static final String DISCOVERED = ToolSamples.text("cases/ibnetdiscover-dual-rail/ibnetdiscover.txt");
    private static final String LINKS = ToolSamples.text("cases/iblinkinfo-dual-rail/iblinkinfo.txt");

    @Test
    void degradedCablesAndMissingRailsSurvive() {
        Imported imported = imported(DISCOVERED);
        Scenario scenario = imported.scenario();

        assertThat(scenario.host("node03").rails())
                .extracting(rail -> rail.link() + " " + rail.switchName())
                .containsExactly("4x EDR leaf1", "1x SDR leaf2");
        assertThat(scenario.host("node04").rails()).hasSize(1);
        assertThat(scenario.links())
                .extracting(cables -> cables.from() + " " + cables.to() + " " + cables.count() + " " + cables.link())
                .containsExactly("[leaf1] [spine1] 2 4x EDR", "[leaf2] [spine1] 1 4x EDR", "[leaf2] [spine1] 1 4x FDR");
        assertThat(messages(imported, "port-degraded")).hasSize(2);
    }

    @Test
    void everyViewOfOneFabricGivesOneScenario() {
        String grouped = "Chassis 1 (guid 0x2c90300f00100)\n"
                + DISCOVERED.replace("[35]", "[35][ext 5]").replace("4xEDR", "4xEDR s=1 w=2 v=4");
        String withoutLids = LINKS.replaceAll("\\d+( +\\d+\\[)", "0$1");
        String switchesOnly = LINKS.substring(LINKS.indexOf("Switch:")).replace("Switch:", "Switch");

        for (String view : List.of(LINKS, grouped, withoutLids, switchesOnly, DISCOVERED + LINKS, LINKS + LINKS)) {
            assertThat(body(imported(view))).isEqualTo(body(imported(DISCOVERED)));
            assertThat(messages(imported(view), "truncated-dump")).isEmpty();
        }
    }

    @Test
    void aDumpCutAtAnyLineIsReported() {
        for (int cut = DISCOVERED.indexOf("\n[2]");
                cut < DISCOVERED.lastIndexOf("\n[1]");
                cut = DISCOVERED.indexOf('\n', cut + 1)) {
            assertThat(messages(imported(DISCOVERED.substring(0, cut)), "truncated-dump"))
                    .as("cut at %d", cut)
                    .hasSize(1);
        }
        for (int cut = LINKS.indexOf('\n'); cut < LINKS.lastIndexOf("Active"); cut = LINKS.indexOf('\n', cut + 1)) {
            assertThat(messages(imported(LINKS.substring(0, cut)), "truncated-dump"))
                    .as("cut at %d", cut)
                    .isNotEmpty();
        }
    }

    @Test
    void aTruncatedDumpKeepsTheHostsThatItsSwitchesName() {
        assertThat(body(imported(DISCOVERED.substring(0, DISCOVERED.indexOf("caguid")))))
                .isEqualTo(body(imported(DISCOVERED)));
    }

    @ParameterizedTest
    @CsvSource({
        "4X 10.0 Gbps, 4x QDR",
        "4X 10.0 Gbps (FDR10), 4x FDR10",
        "2X 53.125 Gbps, 2x HDR",
        "4X 106.25 Gbps, 4x NDR",
        "12X 5.0 Gbps, 12x DDR",
        "4X undefined (3),"
    })
    void iblinkinfoInLineMode(String rate, String link) {
        Imported imported = imported("""
                0x0000000000000011 "      n1 HCA-1"   4    1[  ] ==( RATE Active/  LinkUp) (HOQ:16 VL_Stall:7)==>  0x00000000000000f1  2    1[  ] "edge" ( )
                0x00000000000000f1 "          edge"   2    1[  ] ==( RATE Active/  LinkUp)==>  0x0000000000000011      4    1[  ] "n1 HCA-1" ( )
                0x00000000000000f1 "          edge"   2    2[  ] ==(                Down/ Polling)==>             [  ] "" ( )
                """.replace("RATE", rate));

        assertThat(ToolSamples.rails(imported))
                .extracting(Rail::name, Rail::link, Rail::switchName)
                .containsExactly(tuple("HCA-1:1", link == null ? null : Link.parse(link), "edge"));
        assertThat(imported.findings()).extracting(Finding::rule).doesNotContain("truncated-dump", "line-not-read");
    }

    @Test
    void ibnetdiscoverPortsReport() {
        Imported imported = imported("""
                SW     2  2 0x00000000000000f1 4x SDR                                    'edge'
                SW     2  1 0x00000000000000f1 4x FDR10 - CA     4  2 0x0000000000000012 ( 'edge' - 'n1 mlx4_0' )
                CA     4  2 0x0000000000000012 4x FDR10 - SW     2  1 0x00000000000000f1 ( 'n1 mlx4_0' - 'edge' )
                """);

        assertThat(body(imported)).contains("{name: \"mlx4_0:2\", link: 4x FDR10, layer: infiniband, switch: edge}");
        assertThat(imported.findings()).isEmpty();
    }

    @Test
    void aCableThatIsNotActiveIsCountedButIsNoRail() {
        Imported imported = imported(LINKS.replace("2.5 Gbps Active/", "2.5 Gbps Initialize/"));

        assertThat(imported.links()).isEqualTo(11);
        assertThat(imported.scenario().host("node03").rails()).hasSize(1);
        assertThat(messages(imported, "port-down")).singleElement().asString().contains("node03", "initializing");
    }

    @Test
    void descriptionsThatNameNothingDoNotMergeNodes() {
        Imported imported = imported(DISCOVERED
                .replaceAll("MF0;leaf\\d:MSB7800/U1", "SwitchX -  Mellanox Technologies")
                .replace("MF0;spine1:MSB7800/U1", "MF0;core:CS7500/S01/U2")
                .replaceAll("node01 mlx5_\\d", "MT4119 ConnectX5   Mellanox Technologies")
                .replaceAll("node02 mlx5_\\d", "node02")
                .replace("node04 mlx5_0", "node03 mlx5_0"));

        assertThat(imported.scenario().switches()).containsExactly("switch-f00200", "switch-f00300", "core-S01-U2");
        assertThat(hosts(imported))
                .containsExactlyInAnyOrder(
                        "host-0002c90300b00100",
                        "host-0002c90300b00110",
                        "node02",
                        "node03",
                        "node03-0002c90300b00400");
        assertThat(imported.scenario().host("node02").rails())
                .extracting(Rail::name)
                .containsExactly("hca0:1", "hca1:1");
        assertThat(messages(imported, "host-unnamed")).hasSize(1);
    }

    @Test
    void aPortGetsOnlyOneCable() {
        Imported imported = imported(
                DISCOVERED, DISCOVERED.replace("[4]\t\"H-", "[9]\t\"H-").replace("f00200\"[4]", "f00200\"[9]"));

        assertThat(imported.scenario().host("node04").rails()).hasSize(1);
        assertThat(messages(imported, "line-not-read")).hasSize(2);
    }

    @Test
    void anAggregationNodeIsNoHost() {
        Imported imported = imported(DISCOVERED.replace("node04 mlx5_0", "Mellanox Technologies Aggregation Node"));

        assertThat(hosts(imported)).containsExactly("node01", "node02", "node03");
        assertThat(imported.links()).isEqualTo(10);
    }

    @Test
    void hostsCabledBackToBackNeedNoSwitch() {
        Imported imported = imported("""
                Ca\t2 "H-0000000000000010"\t\t# "a mlx4_0"
                [1](11) \t"H-0000000000000020"[1] (21) \t\t# lid 1 lmc 0 "b mlx4_0" lid 2 4x???
                Ca\t2 "H-0000000000000020"\t\t# "b mlx4_0"
                [1](21) \t"H-0000000000000010"[1] (11) \t\t# lid 2 lmc 0 "a mlx4_0" lid 1 4x???
                """);

        assertThat(List.of(imported.hosts(), imported.switches(), (int) imported.links()))
                .containsExactly(2, 0, 1);
        assertThat(messages(imported, "rate-missing"))
                .singleElement()
                .asString()
                .contains("1 cable");
    }

    @Test
    void adaptersThatNameOnlyTheirDeviceAreNotOneHost() {
        Imported imported = ToolSamples.imported("""
                CA 1 1 0x00000000000000a1 4x EDR - SW 9 1 0x00000000000000f0 ( ' HCA-1' - 'leaf' )
                CA 2 1 0x00000000000000a2 4x EDR - SW 9 2 0x00000000000000f0 ( ' HCA-1' - 'leaf' )
                """);

        assertThat(imported.scenario().hostCount()).isEqualTo(2);
        assertThat(imported.scenario().groups())
                .allSatisfy(group -> assertThat(group.rails()).hasSize(1));
    }

    private static final String TWO_PORTS = """
            CA %1$d 1 0x0002c90300a10041 4x QDR - SW %1$d 1 0x0002c90200400001 ( 'MT25408 ConnectX Mellanox Technologies' - 'leaf' )
            CA %1$d 2 0x0002c90300a10042 4x QDR - SW %1$d 2 0x0002c90200400001 ( 'MT25408 ConnectX Mellanox Technologies' - 'leaf' )
            SW %1$d 1 0x0002c90200400001 4x QDR - CA %1$d 1 0x0002c90300a10041 ( 'leaf' - 'MT25408 ConnectX Mellanox Technologies' )
            SW %1$d 2 0x0002c90200400001 4x QDR - CA %1$d 2 0x0002c90300a10042 ( 'leaf' - 'MT25408 ConnectX Mellanox Technologies' )
            """;

    @Test
    void theTwoPortsOfAnUnnamedCardAreOneHost() {
        assertThat(ToolSamples.imported(TWO_PORTS.formatted(3)).hosts()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 65535})
    void aFabricWithoutLidsHasNoSubnetManager(int lid) {
        Imported imported = ToolSamples.imported(TWO_PORTS.formatted(lid));

        assertThat(ToolSamples.messages(imported, "port-down"))
                .singleElement()
                .asString()
                .startsWith("No subnet manager");
        assertThat(imported.scenario().groups()).isEmpty();
    }
}
