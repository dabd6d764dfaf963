package org.btlsim.scenarios.inventory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.btlsim.scenarios.inventory.ToolSamples.ibstat;
import static org.btlsim.scenarios.inventory.ToolSamples.imported;
import static org.btlsim.scenarios.inventory.ToolSamples.messages;
import static org.btlsim.scenarios.inventory.ToolSamples.rail;

import org.btlsim.scenarios.importing.ImportOptions;
import org.btlsim.scenarios.importing.Importer;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Severity;
import org.btlsim.simulator.inventory.Imported;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.units.Link;
import org.junit.jupiter.api.Test;

class SlotsTest {
    /** Model-written in the formats of pciutils, ibdev2netdev and numactl. */
    private static final String HOST = ToolSamples.seed("slots");

    private static final String LSPCI =
            HOST.substring(HOST.indexOf("3b:00.0 Infiniband"), HOST.indexOf("[root@node01 ~]# numactl"));

    private static Imported withLink(String link, int rankNode) {
        return Importer.assemble(
                ToolSamples.inventory(HOST), new ImportOptions(null, null, Link.parse(link), rankNode));
    }

    private static String hdr(String device) {
        return ibstat(device, "Active", "200", "InfiniBand");
    }

    @Test
    void givesEachAdapterItsSlotAndDistance() {
        assertThat(ToolSamples.rails(withLink("HDR", 0)))
                .filteredOn(Rail::isRdma)
                .extracting(rail -> rail.bus().name(), Rail::adapter, Rail::numaDistance)
                .containsExactly(
                        tuple("PCIe 4 x8", "mlx5_0", 10),
                        tuple("PCIe 4 x8", "mlx5_0", 10),
                        tuple("PCIe 4 x16", null, 32));
        assertThat(rail(withLink("HDR", 1), "mlx5_0:1").numaDistance()).isEqualTo(32);
        assertThatThrownBy(() -> withLink("HDR", 2)).hasMessageContaining("no NUMA node 2");
    }

    @Test
    void aDowngradedSlotIsAWarningUnlessItIsEnough() {
        // PCIe 4 x8 carries 16 x 8 x 128/130 x 256/280 = 115 Gb/s.
        assertThat(messages(imported(hdr("mlx5_0"), LSPCI), "slot-downgraded"))
                .containsExactly(
                        "The slot of mlx5_0 is downgraded to PCIe 4 x8, though the adapter supports PCIe 4 x16. It carries 115 Gb/s, and the ports need 200 Gb/s.");
        assertThat(imported(ibstat("mlx5_0", "Active", "100", "InfiniBand"), LSPCI)
                        .findings())
                .extracting(Finding::severity)
                .containsOnly(Severity.NOTE);
        assertThat(messages(imported(LSPCI), "slot-downgraded"))
                .singleElement()
                .asString()
                .contains("0000:3b:00.0");
    }

    @Test
    void udevsNameGivesTheAddress() {
        // 175 is af.
        Imported imported = imported(hdr("ibp175s0"), LSPCI);

        assertThat(rail(imported, "ibp175s0:1").numaDistance()).isEqualTo(21);
        assertThat(messages(imported, "slot-assumed"))
                .singleElement()
                .asString()
                .contains("the usual 21");
    }

    @Test
    void orderCountsOnlyIfTheListingHasEveryAdapter() {
        assertThat(rail(imported(hdr("mlx5_2"), LSPCI), "mlx5_2:1").bus()).hasToString("PCIe 4 x16");

        Imported partial = imported(hdr("mlx5_0"), hdr("mlx5_3"), LSPCI);
        assertThat(rail(partial, "mlx5_0:1").bus()).isNull();
        assertThat(messages(partial, "slot-assumed")).singleElement().asString().contains("do not say");
    }

    @Test
    void readsSysfsAsGrepPrintsIt() {
        Imported imported = imported(hdr("mlx5_0"), """
                /sys/class/infiniband/mlx5_0/device/numa_node:1
                /sys/class/infiniband/mlx5_0/device/current_link_speed:32.0 GT/s PCIe
                /sys/class/infiniband/mlx5_0/device/current_link_width:16
                /sys/class/infiniband/mlx5_0/device/max_link_speed:64.0 GT/s PCIe
                /sys/class/infiniband/mlx5_0/device/max_link_width:16
                /sys/devices/system/node/node0/distance:10 12 32 32
                """);

        assertThat(ToolSamples.body(imported)).contains("bus: PCIe 5 x16, numa_distance: 12");
        assertThat(messages(imported, "slot-downgraded"))
                .singleElement()
                .asString()
                .contains("supports PCIe 6 x16");
    }

    @Test
    void pastedLinesOfSysfsGiveThePortsToo() {
        Imported imported = imported("""
                /sys/class/infiniband/mlx5_0/ports/1/link_layer:InfiniBand
                /sys/class/infiniband/mlx5_0/ports/1/rate:200 Gb/sec (4X HDR)
                /sys/class/infiniband/mlx5_0/ports/1/state:4: ACTIVE
                /sys/class/infiniband/mlx5_1/ports/1/link_layer:InfiniBand
                /sys/class/infiniband/mlx5_1/ports/1/rate:10 Gb/sec (4X SDR)
                /sys/class/infiniband/mlx5_1/ports/1/state:2: INIT
                """);

        assertThat(ToolSamples.rails(imported))
                .extracting(Rail::name, Rail::link)
                .containsExactly(tuple("mlx5_0:1", Link.parse("4x HDR")));
        assertThat(messages(imported, "port-down")).singleElement().asString().contains("mlx5_1:1", "initializing");
    }

    @Test
    void saysWhenLspciWasNotRoot() {
        assertThat(messages(
                        imported("3b:00.0 Ethernet controller: Intel\n\tCapabilities: <access denied>"),
                        "slot-assumed"))
                .singleElement()
                .asString()
                .contains("not allowed");
    }
}
