package org.btlsim.scenarios.inventory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.btlsim.scenarios.inventory.ToolSamples.ibstat;
import static org.btlsim.scenarios.inventory.ToolSamples.imported;
import static org.btlsim.scenarios.inventory.ToolSamples.messages;
import static org.btlsim.scenarios.inventory.ToolSamples.rail;

import java.util.List;
import java.util.stream.Collectors;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.scenario.Rail;
import org.junit.jupiter.api.Test;

class UcxInfoTest {
    /** Real UCX 1.13.1 on a veth and on mock adapters that were set up as below. mlx5_1 was HDR behind its slot. */
    private static final String RECORDED = ToolSamples.seed("ucx_info");

    @Test
    void findsTheHardwareBehindTheEstimates() {
        assertThat(ToolSamples.body(imported(RECORDED))).isEqualTo("""
                ucx: 1.13.1
                rails:  # of two identical hosts
                  - {name: v0, btl: tcp, link: 10 Gb/s, mtu: 9000}
                  - {name: "mlx5_0:1", link: 4x HDR, layer: infiniband, mtu: 4096}  # 200 Gb/s
                  - {name: "mlx5_1:1", link: unknown, layer: infiniband, mtu: 4096, bus: PCIe 3 x16}  # fill in link
                  - {name: "mlx5_2:1", link: 25 Gb/s, layer: roce, mtu: 1024}
                  - {name: "mlx5_3:1", link: 2x NDR, layer: infiniband, mtu: 4096}  # 200 Gb/s
                  - {name: "mlx4_0:1", link: 4x FDR, layer: infiniband, mtu: 2048}  # 54.5 Gb/s
                  - {name: "mlx5_4:1", link: 100 Gb/s, layer: roce, mtu: 4096}
                """);
    }

    @Test
    void anotherToolGivesTheRateThatASlotHides() {
        Rail rail = rail(imported(RECORDED, ibstat("mlx5_1", "Active", "200", "InfiniBand")), "mlx5_1:1");

        assertThat(List.of(rail.link().rate().toMbps(), rail.bus().name())).containsExactly(200_000.0, "PCIe 3 x16");
    }

    @Test
    void readsItWithoutItsMarksAndFiltered() {
        String devices =
                RECORDED.lines().filter(line -> line.contains("Device:")).collect(Collectors.joining("\n"));

        assertThat(ToolSamples.body(imported(RECORDED.replace("#", ""))))
                .isEqualTo(ToolSamples.body(imported(RECORDED)));
        assertThat(ToolSamples.rails(imported(devices))).hasSize(7);
    }

    @Test
    void theLibraryCountsAndAnUnknownVersionIsSaid() {
        String port = ibstat("mlx5_0", "Active", "200", "InfiniBand");

        assertThat(imported(port, "# Library version: 1.17.0\n# API headers version: 1.15.0")
                        .scenario()
                        .ucx())
                .hasToString("1.17.0");
        assertThat(messages(imported(port, "# UCT version=1.9.0 revision cd9efd3"), "not-imported"))
                .singleElement()
                .asString()
                .contains("UCX 1.9.0");
    }

    @Test
    void aScriptsCommentsAreNotUcxInfo() {
        assertThat(InventoryReader.recognises(TextFile.of("job.sh", "# Version 1.14\n# Device: gpu\n# Transport: any")))
                .isFalse();
    }
}
