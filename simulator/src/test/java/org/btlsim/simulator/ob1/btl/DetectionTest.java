package org.btlsim.simulator.ob1.btl;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.Supplier;
import org.btlsim.simulator.TwoHosts;
import org.btlsim.simulator.release.Btl;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.simulation.Simulation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The figures are those of each BTL's start-up code. */
class DetectionTest {
    @ParameterizedTest(name = "{0} on {1}")
    @CsvSource({
        "4xDDR, r23711, 800",
        "4xDDR, 1.6, 16000",
        "FDR10, 1.6, 38800",
        "FDR, 1.6, 54400",
        "EDR, 1.6, 96800",
        "FDR, 1.8, 54544",
        "12xQDR, 1.10, 96000",
        "HDR, 1.10,",
        "HDR, 2.1, 200000",
        "HDR100, 3.1, 800000",
        "HDR100, 2.1,",
        "NDR, 3.1,",
        "100Gb/s, 1.6, 96800",
        "56Gb/s, 3.1, 56000"
    })
    void openibMultipliesLaneRateByWidth(String link, String release, Long mbps) {
        assertThat(TwoHosts.on(release).rail("mlx4_0:1 openib " + link).declared())
                .containsExactly(mbps);
    }

    @Test
    void in2010OnlyADevicesOwnZeroStartsDetection() {
        Supplier<TwoHosts> ddr = () -> TwoHosts.on("r23712").rail("mlx4_0:1 openib 4xDDR");

        assertThat(ddr.get().mca("btl_openib_bandwidth=0").seriousRules()).contains("btl-turned-off");
        assertThat(ddr.get().mca("btl_openib_bandwidth_mlx4_0=0").declared()).containsExactly(16000L);
    }

    @Test
    void openibsMoreExactNameWins() {
        TwoHosts ports = TwoHosts.on("3.1")
                .rail("mlx4_0:1 openib QDR")
                .rail("mlx4_0:2 openib QDR")
                .rail("mlx4_1:1 openib QDR")
                .mca("btl_openib_bandwidth_mlx4_0:2=3", "btl_openib_bandwidth_mlx4_0=2", "btl_openib_bandwidth=1");

        assertThat(ports.declared()).containsExactly(2L, 3L, 1L);
    }

    @ParameterizedTest(name = "{0} on {1}")
    @CsvSource({
        "myri0 mx 10Gb/s, r23711, 10000",
        "myri0 mx 10Gb/s, r23712, 1250",
        "myri0 mx 2Gb/s, r23712, 250",
        "myri0 mx 5Gb/s, 1.6, 2000",
        // 12.5e9 B/s over 2^20
        "mlx5_0:1 uct EDR, 5.0, 11920",
        "usnic_0 usnic 40Gb/s, 4.1, 40000",
        "eth0 sctp 1Gb/s, 1.6, 0",
        "p0 portals4 100Gb/s, 4.1, 1000"
    })
    void someBtlsDoNotHonourTheirSetting(String rail, String release, long mbps) {
        String setting = "btl_" + rail.split(" ", 0)[1] + "_bandwidth=777";

        assertThat(TwoHosts.on(release).rail(rail).mca(setting).declared()).containsExactly(mbps);
    }

    @ParameterizedTest(name = "{0} on {1}")
    @CsvSource({"1000Mbps, 4.1, 1048576000", "1000Mbps, 1.6, 1000", "10G, 4.1, 25000", "fast, 4.1, 25000", "010, 5.0, 8"
    })
    void tcpReadsItsSettingAsTheReleaseDoes(String text, String release, long mbps) {
        assertThat(TwoHosts.on(release)
                        .ethernet(25)
                        .mca("btl_tcp_bandwidth_eth0=" + text)
                        .declared())
                .containsExactly(mbps);
    }

    @Test
    void modulesThatDeclareNothingGetEqualParts() {
        assertThat(TwoHosts.on("1.6")
                        .rail("eth0 sctp 1Gb/s")
                        .rail("eth1 sctp 10Gb/s")
                        .mca("btl_sctp_if_11=1")
                        .weights())
                .containsExactly(0.5, 0.5);
    }

    @Test
    void anUnknownLinkLeavesOutWhatNeedsIt() {
        Simulation simulation = TwoHosts.on("1.6")
                .rail("mlx4_0:1 openib QDR")
                .rail("mlx4_0:2 openib unknown")
                .sweep();

        assertThat(simulation.rails()).allMatch(rail -> rail.weight().isEmpty());
        assertThat(simulation.messages())
                .isNotEmpty()
                .allMatch(message -> message.bytes().isEmpty() && message.time().isEmpty());
    }

    @Test
    void everyNetworkBtlOfEveryReleaseCarriesAMessage() {
        for (Release release : Release.all()) {
            for (Btl btl : release.btls()) {
                if (btl.reach() == Btl.Reach.NETWORK) {
                    TwoHosts hosts = TwoHosts.on(release.name())
                            .rail("dev0 " + btl.name() + " 4xDDR")
                            .mca("btl_openib_allow_ib=1", "btl_uct_memory_domains=dev0", "btl_ofi_mode=2");

                    assertThat(hosts.bytes(5_000_000))
                            .as(release + " " + btl.name())
                            .containsExactly(5_000_000L);
                }
            }
        }
    }
}
