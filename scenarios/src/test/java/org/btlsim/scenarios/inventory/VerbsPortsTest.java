package org.btlsim.scenarios.inventory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.btlsim.scenarios.inventory.ToolSamples.ibstat;
import static org.btlsim.scenarios.inventory.ToolSamples.imported;
import static org.btlsim.scenarios.inventory.ToolSamples.mbps;
import static org.btlsim.scenarios.inventory.ToolSamples.messages;
import static org.btlsim.scenarios.inventory.ToolSamples.rail;

import org.btlsim.scenarios.importing.Importer;
import org.btlsim.simulator.inventory.Imported;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.scenario.LinkLayer;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.units.Link;
import org.btlsim.simulator.units.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VerbsPortsTest {
    private static final String PORT = "mlx4_0:1";

    /** SDR to QDR lose 2 bits in 10; an FDR lane carries 14.0625 x 64 / 66 = 13.636 Gb/s. */
    @ParameterizedTest
    @CsvSource({
        "2, InfiniBand, 2000, true",
        "2.5, InfiniBand, 2000, true",
        "5, IB, 4000, true",
        "10, InfiniBand, 8000, false",
        "20, InfiniBand, 16000, false",
        "40 (QDR), InfiniBand, 32000, false",
        "120, InfiniBand, 96000, false",
        "10 (FDR10), InfiniBand, 10000, true",
        "14, InfiniBand, 13636, true",
        "28, InfiniBand, 27273, true",
        "25, InfiniBand, 25000, true",
        "50, InfiniBand, 50000, true",
        "100, InfiniBand, 100000, false",
        "200, InfiniBand, 200000, false",
        "800, InfiniBand, 800000, false",
        "33, InfiniBand, , false",
        "0, InfiniBand, , false",
        "10, Ethernet, 10000, false",
        "25, Ethernet, 25000, false",
        "56, Ethernet, 56000, false"
    })
    void ibstatRates(String rate, String layer, Double mbps, boolean degraded) {
        Imported imported = imported(ibstat("mlx4_0", "Active", rate, layer));

        assertThat(mbps(imported, PORT)).isEqualTo(mbps);
        assertThat(messages(imported, "port-degraded")).hasSize(degraded ? 1 : 0);
    }

    @ParameterizedTest
    @CsvSource({"Down, note", "Initializing, warning", "Armed, warning"})
    void aPortThatIsNotActiveHasNoRate(String state, String severity) {
        Imported imported = imported(ibstat("mlx4_0", state, "56", "InfiniBand"));

        assertThat(mbps(imported, PORT)).isNull();
        assertThat(imported.findings())
                .extracting(finding -> finding.severity().label() + " " + finding.rule())
                .containsExactly("error no-usable-port", severity + " port-down");
    }

    @Test
    void ibstatOfOnePortFromBeforeRoce() {
        assertThat(mbps(
                        imported("CA: 'mthca0'\nPort 2:\nState: Active\nRate: 20\nPort GUID: 0x0002c90200000002"),
                        "mthca0:2"))
                .isEqualTo(16000);
    }

    @Test
    void fortyCutOffAboveItsLinkLayerIsNotGuessed() {
        String whole = ibstat("mlx4_0", "Active", "40", "Ethernet");
        Imported imported = imported(whole.substring(0, whole.indexOf("Port GUID")));

        assertThat(mbps(imported, PORT)).isNull();
        assertThat(messages(imported, "truncated-dump"))
                .singleElement()
                .asString()
                .contains("mlx4_0");
    }

    @ParameterizedTest
    @CsvSource({
        "10 Gb/sec (4X), 4x SDR", "20 Gb/sec (4X DDR), 4x DDR", "40 Gb/sec (4X FDR10), 4x FDR10",
        "168 Gb/sec (12X FDR), 12x FDR", "200 Gb/sec (2X NDR), 2x NDR", "800 Gb/sec (4X XDR), 4x XDR"
    })
    void ibstatusRates(String rate, String link) {
        Imported imported =
                imported("Infiniband device 'mlx4_0' port 1 status:\n\tstate:\t\t 4: ACTIVE\n\trate:\t\t " + rate);

        assertThat(rail(imported, PORT).link()).hasToString(link);
    }

    @ParameterizedTest
    @CsvSource({
        "4X (2), 10.0 Gbps (4), InfiniBand, 32000", "4X (2), 10.0 Gbps (8), InfiniBand, 40000",
        "4X (2), 14.0 Gbps (16), IB, 54545", "12X (8), 5.0 Gbps (2), InfiniBand, 48000",
        "invalid widthX (16), invalid speed (64), InfiniBand, 100000", "4X (2), 10.0 Gbps (4), Ethernet, 40000",
        "4X (2), invalid speed (0), InfiniBand,"
    })
    void devinfoRates(String width, String speed, String layer, Double mbps) {
        String verbose =
                devinfo("InfiniBand (0)", layer) + "active_width:\t%s\nactive_speed:\t%s\n".formatted(width, speed);

        assertThat(mbps(imported(verbose), PORT)).isEqualTo(mbps);
    }

    @Test
    void plainDevinfoHasNoRateUntilAnotherToolOrTheFlagGivesIt() {
        String plain = devinfo("InfiniBand (0)", "InfiniBand");
        Imported supplied = Importer.assemble(ToolSamples.inventory(plain), null, Link.parse("FDR"));
        Rail joined = rail(imported(plain, ibstat("mlx4_0", "Active", "40", "InfiniBand")), PORT);

        assertThat(rail(imported(plain), PORT).link()).isNull();
        assertThat(rail(supplied, PORT).link()).hasToString("4x FDR");
        assertThat(mbps(supplied, PORT)).isNull();
        assertThat(joined.link()).hasToString("4x QDR");
        assertThat(joined.mtu()).isEqualTo(Size.ofBytes(2048));
    }

    @Test
    void iwarpIsALayerAndOtherTransportsAreLeftOut() {
        assertThat(rail(imported(devinfo("iWARP (1)", "Ethernet")), PORT).layer())
                .isEqualTo(LinkLayer.IWARP);
        assertThat(messages(imported(devinfo("unspecified (4)", "Unspecified")), "not-imported"))
                .hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"56, 3.1", "56,", "56, 5.0", "400,"})
    void aPortIsHardwareAloneInEveryRelease(String rate, String release) {
        Imported imported = Importer.assemble(
                ToolSamples.inventory(ibstat("mlx4_0", "Active", rate, "InfiniBand")),
                release == null ? null : Release.parse(release),
                null);

        assertThat(ToolSamples.body(imported)).contains("layer: infiniband").doesNotContain("btl", "mca");
        assertThat(imported.findings()).isEmpty();
    }

    @Test
    void anEfaAdapterIsARailOfLibfabric() {
        String named = ibstat("rdmap16s27", "Active", "100", "Unspecified");
        String byVendor = devinfo("unspecified (4)", "InfiniBand").replaceFirst("\n", "\nvendor_id: 0x1d0f\n");

        assertThat(ToolSamples.body(imported(named)))
                .contains("{name: \"rdmap16s27:1\", btl: ofi, link: 100 Gb/s, device: EFA}");
        assertThat(rail(imported(byVendor), PORT).device()).isEqualTo("EFA");
        assertThat(messages(
                        Importer.assemble(ToolSamples.inventory(named), Release.parse("3.1"), null), "not-imported"))
                .hasSize(1);
    }

    @Test
    void ibdev2netdevPairsPortsWithInterfaces() {
        Imported imported =
                imported("mlx5_0 port 1 ==> ib0 (Up)\nmlx5_1 port 1 ==> ens1f1 (Up)\nmlx5_2 port 1 ==> ib1 (Down)");

        assertThat(ToolSamples.rails(imported))
                .extracting(Rail::name)
                .containsExactly("ib0", "ens1f1", "mlx5_0:1", "mlx5_1:1");
        assertThat(rail(imported, "ens1f1").wire()).isEqualTo("mlx5_1:1");
        assertThat(rail(imported, "mlx5_1:1").layer()).isEqualTo(LinkLayer.ROCE);
    }

    @ParameterizedTest
    @CsvSource({"ipoib0, INFINIBAND", "ibp59s0, INFINIBAND", "rdma0, ROCE", "bond0, ROCE"})
    void theNameOfItsInterfaceTellsAPortsLayer(String name, LinkLayer layer) {
        assertThat(rail(imported("mlx5_0 port 1 ==> " + name + " (Up)"), "mlx5_0:1")
                        .layer())
                .isEqualTo(layer);
    }

    @Test
    void aPortIsActiveThoughItsInterfaceIsDown() {
        Imported imported = imported("mlx4_0 port 1 ==> ib0 (Down)", ibstat("mlx4_0", "Active", "56", "InfiniBand"));

        assertThat(ToolSamples.rails(imported)).extracting(Rail::name).containsExactly(PORT);
    }

    @Test
    void devicesOfOneCardShareAnAdapter() {
        String card = "\tSystem image GUID: 0x0002c90300a10040\n\tPort 1:";
        String first = ibstat("mlx5_0", "Active", "100", "InfiniBand").replace("\tPort 1:", card);

        assertThat(ToolSamples.rails(imported(first + first.replace("mlx5_0", "mlx5_1"))))
                .extracting(Rail::adapterName)
                .containsExactly("mlx5_0", "mlx5_0");
    }

    private static String devinfo(String transport, String layer) {
        return "hca_id:\tmlx4_0\ntransport:\t%s\nport:\t1\nstate:\tPORT_ACTIVE (4)\nactive_mtu:\t2048 (4)\nlink_layer:\t%s\n"
                .formatted(transport, layer);
    }

    @Test
    void readsAPortQuotedInMail() {
        String quoted = ibstat("mlx4_0", "Active", "40", "InfiniBand").replaceAll("(?m)^", "> > ");

        assertThat(mbps(imported(quoted), PORT)).isEqualTo(32000);
    }
}
