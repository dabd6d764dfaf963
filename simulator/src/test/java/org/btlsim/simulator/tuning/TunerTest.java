package org.btlsim.simulator.tuning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.within;

import java.util.Map;
import org.btlsim.simulator.TwoHosts;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.simulation.Tuning;
import org.btlsim.simulator.units.Size;
import org.junit.jupiter.api.Test;

class TunerTest {
    @Test
    void offersNothingWhenTheRailsAreFull() {
        assertThat(TwoHosts.on("5.0").ethernet(25, 10).tune().settings()).isEmpty();
    }

    @Test
    void scalesTheOtherRailWhereASettingIsOverwritten() {
        TwoHosts hosts = TwoHosts.on("r23712")
                .rail("mlx4_0:1 openib 4xDDR")
                .rail("myri0 mx 10Gb/s")
                .mca("btl_openib_bandwidth=16000");

        assertThat(hosts.tune().settings()).containsExactly(entry("btl_openib_bandwidth", "2000"));
    }

    @Test
    void clearsGetInTheReleasesOwnSpelling() {
        assertThat(TwoHosts.on("1.10")
                        .rail("a:1 openib QDR")
                        .rail("b:1 openib QDR")
                        .tune()
                        .settings())
                .containsExactly(entry("btl_openib_flags", "306"));
        assertThat(TwoHosts.on("3.1")
                        .rail("a:1 openib QDR")
                        .rail("b:1 openib QDR")
                        .tune()
                        .settings())
                .hasEntrySatisfying(
                        "btl_openib_flags",
                        flags -> assertThat(flags).startsWith("send,put,").doesNotContain("get"));
    }

    @Test
    void liftsBothCapsForAFifthRail() {
        assertThat(TwoHosts.on("4.1").ethernet(10, 10, 10, 10, 10).tune().settings())
                .containsOnly(entry("pml_ob1_max_rdma_per_request", "5"), entry("pml_ob1_recv_pipeline_depth", "5"));
    }

    @Test
    void doesNotMoveShortMessagesToTheSlowerRail() {
        // Short messages take the lighter rail, which here is the faster until the weights are corrected.
        Tuning tuning = TwoHosts.on("4.1")
                .ethernet(0.4, 0.1)
                .mca("btl_tcp_bandwidth_eth0=50", "btl_tcp_bandwidth_eth1=100")
                .tune();

        assertThat(tuning.after().longRun(Size.ofKiB(1)).share("eth0")).isEqualTo(1);
        assertThat(tuning.after().longRun(Size.ofMiB(64)).share("eth0")).isCloseTo(0.8, within(0.01));
    }

    @Test
    void dropsARailWhoseWeightCannotBeSet() {
        TwoHosts hosts = TwoHosts.on("4.1")
                .ethernet(25, 1)
                .overrideFile("btl_tcp_bandwidth_eth0=100", "btl_tcp_bandwidth_eth1=100")
                .overrideFile("btl_tcp_latency_eth0=5", "btl_tcp_latency_eth1=5");

        assertThat(hosts.tune().settings()).containsExactly(entry("btl_tcp_if_include", "eth0"));
    }

    @Test
    void curesAHang() {
        Tuning tuning = TwoHosts.on("4.1.4")
                .ethernet(10, 10)
                .mca("btl_tcp_flags=send")
                .senderMca("btl_tcp_latency_eth1=10")
                .receiverMca("btl_tcp_latency_eth0=10")
                .tune();

        assertThat(tuning.before().findings())
                .anyMatch(finding -> finding.rule().equals("job-may-hang"));
        assertThat(tuning.after().findings()).noneMatch(Finding::isSerious);
    }

    @Test
    void uncrossesInterfacesWhereOneOddWeightWouldDo() {
        Tuning tuning = TwoHosts.on("4.1")
                .ethernet(25, 10)
                .mca("btl_tcp_if_include=eth1,eth0")
                .tune();

        assertThat(tuning.settings()).containsEntry("btl_tcp_if_include", "eth0,eth1");
    }

    @Test
    void takesNoScaleFromAMisreadFigure() {
        Tuning tuning = TwoHosts.on("4.1")
                .ethernet(1, 1)
                .mca("btl_tcp_bandwidth_eth1=1000Mbps")
                .tune();

        assertThat(tuning.settings()).containsExactly(entry("btl_tcp_bandwidth_eth1", "1000"));
        assertThat(tuning.replaced()).extracting(Setting::text).containsExactly("1000Mbps");
    }

    @Test
    void correctsASlipThatSlowsOnlyTheWayBack() {
        Tuning tuning = TwoHosts.on("4.1")
                .ethernet(25, 25)
                .senderMca("btl_tcp_bandwidth_eth1=3125")
                .tune();

        assertThat(tuning.settings()).containsExactly(entry("btl_tcp_bandwidth_eth1", "25000"));
    }

    @Test
    void curesRanksThatDisagree() {
        Tuning tuning = TwoHosts.on("4.1")
                .ethernet(10, 10)
                .senderMca("btl_tcp_links=3", "btl_tcp_eager_limit=1m")
                .tune();

        assertThat(tuning.settings())
                .containsOnly(entry("btl_tcp_links", "1"), entry("btl_tcp_max_send_size", "1048576"));
        assertThat(tuning.after().findings()).noneMatch(Finding::isSerious);
    }

    @Test
    void letsAllRailsPutOnceItHasRestoredTheFlag() {
        TwoHosts hosts = TwoHosts.on("4.1")
                .ethernet(100, 10, 10, 10)
                .mca("btl_tcp_flags=send", "btl_tcp_latency_eth0=5")
                .overrideFile("pml_ob1_send_pipeline_depth=3");

        assertThat(hosts.tune().settings()).containsOnlyKeys("btl_tcp_flags", "pml_ob1_use_all_rdma");
    }

    @Test
    void restoresAWrongBandwidthAndAddsNothingToIt() {
        Tuning tuning = TwoHosts.on("4.1")
                .ethernet(25, 10)
                .mca("btl_tcp_bandwidth_eth0=5000")
                .tune();

        assertThat(tuning.settings()).isEqualTo(Map.of("btl_tcp_bandwidth_eth0", "25000"));
    }
}
