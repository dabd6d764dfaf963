package org.btlsim.simulator.ob1.rules;

import static org.assertj.core.api.Assertions.assertThat;

import org.btlsim.simulator.TwoHosts;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.scenario.LinkLayer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RailsLostTest {

    private static TwoHosts besideEthernet(String release) {
        return TwoHosts.on(release)
                .rail("mlx4_0:1 openib QDR")
                .rail("eth0 tcp 1Gb/s")
                .mca("pml=ob1");
    }

    @ParameterizedTest(name = "{1} on {0}")
    @CsvSource(delimiter = '|', textBlock = """
            1.4    | btl_openib_bandwidth=0          | the least allowed is 1
            r23712 | btl_openib_latency=-1           | the least allowed is 0
            1.6    | btl_openib_eager_limit=131072   | cannot hold the 131072
            3.1    | btl_openib_max_btls=0           | the least allowed is 1
            3.1    | btl_openib_receive_queues=Q,1,2 | does not start with P, S or X
            3.1    | btl_openib_device_type=iwarp    | another type
            3.1    | btl_openib_device_type=foo      | takes infiniband
            3.1    | btl_openib_cpc_exclude=udcm     | no way to connect
            3.1    | btl_openib_cpc_include=oob      | has only udcm and rdmacm
            3.1    | btl_openib_cpc_include=rdmacm   | per-peer
            """)
    void saysWhyOpenibIsOffAndBringsItBack(String release, String setting, String why) {
        TwoHosts hosts = besideEthernet(release).mca(setting);
        Finding finding = hosts.finding("btl-turned-off");

        // 1 Gb/s in place of 32.
        assertThat(finding.message()).contains(why, "lose 97%");
        assertThat(hosts.weights()).containsExactly(0.0, 1.0);
        assertThat(hosts.fixedAs(finding).weights()).containsExactly(1.0, 0.0);
    }

    @Test
    void curesAFaultThatAnotherHides() {
        TwoHosts hosts = besideEthernet("4.1").mca("btl_openib_max_btls=0");

        assertThat(hosts.finding("btl-turned-off").fix())
                .contains("--mca btl_openib_max_btls -1 --mca btl_openib_allow_ib 1");
    }

    @ParameterizedTest
    @CsvSource({"ConnectX-5, false", "Broadcom BCM57414, true"})
    void roceNeedsAPerPeerQueueUnlessTheAdapterBringsOne(String device, boolean runs) {
        TwoHosts hosts = TwoHosts.on("3.1")
                .rail("a:1 openib 25Gb/s", rail -> rail.layer(LinkLayer.ROCE).device(device));

        assertThat(hosts.sweep().runs()).isEqualTo(runs);
        hosts.findings("no-path").forEach(hosts::fixedAs);
        assertThat(hosts.sweep().runs()).isTrue();
    }

    @Test
    void anAdapterOfUnknownSpeedTakesTheOthersWithIt() {
        TwoHosts hosts = besideEthernet("3.1").rail("mlx5_0:1 openib NDR");

        assertThat(hosts.weights()).containsExactly(0.0, 1.0, 0.0);
        assertThat(hosts.finding("btl-turned-off").fix()).contains("--mca btl_openib_bandwidth_mlx5_0 400000");
    }

    @Test
    void promisesNoSplitWhereThatHangsOnAnUnsetCounter() {
        TwoHosts hosts = besideEthernet("4.1").rail("mlx5_0:1 openib NDR").mca("btl_openib_allow_ib=1");

        assertThat(hosts.sweep().knowsSplits()).isFalse();
        assertThat(hosts.sweep().verdict()).last().asString().contains("undefined");
        assertThat(hosts.fixedAs(hosts.finding("btl-turned-off")).sweep().knowsSplits())
                .isTrue();
    }

    @Test
    void aLaterPortOfUnknownSpeedIsOnlySkipped() {
        TwoHosts hosts = TwoHosts.on("3.1")
                .rail("mlx5_0:1 openib EDR")
                .rail("mlx5_0:2 openib NDR")
                .mca("pml=ob1");

        assertThat(hosts.seriousRules()).containsExactly("port-skipped");
        assertThat(hosts.fixedAs(hosts.finding("port-skipped")).declared()).containsExactly(100_000L, 400_000L);
    }

    @ParameterizedTest
    @CsvSource({"4.1, 'openib,self', false", "4.1, ^vader, true", "1.6, 'openib,tcp,self', true"})
    void bothListsStopTheJobOnlyIfItNamesOpenib(String release, String btls, boolean runs) {
        TwoHosts hosts =
                besideEthernet(release).mca("btl=" + btls, "btl_openib_if_include=mlx4_0", "btl_openib_if_exclude=");

        assertThat(hosts.seriousRules()).containsExactly(runs ? "btl-turned-off" : "job-cannot-start");
    }

    @Test
    void tellsOnceOfMxNicsInOppositeOrder() {
        TwoHosts hosts = TwoHosts.on("1.6")
                .senderRail("myri0 mx 10Gb/s")
                .senderRail("myri1 mx 2Gb/s")
                .receiverRail("myri1 mx 2Gb/s")
                .receiverRail("myri0 mx 10Gb/s")
                .ethernet(1);

        assertThat(hosts.finding("btl-turned-off").message()).contains("12,000 Mb/s unused");
        assertThat(hosts.weights()).containsExactly(0.0, 0.0, 1.0);
    }

    @Test
    void aRefusedValueCrashesRelease16() {
        assertThat(besideEthernet("1.6").mca("btl_openib_eager_limit=0").seriousRules())
                .containsExactly("job-cannot-start");
    }

    @Test
    void opensOnlyTheNearestAdapter() {
        TwoHosts hosts = TwoHosts.on("3.1")
                .rail("mlx5_0:1 openib EDR", rail -> rail.numaDistance(21))
                .rail("mlx5_1:1 openib EDR");

        assertThat(hosts.weights()).containsExactly(0.0, 1.0);
        assertThat(hosts.fixedAs(hosts.finding("idle-rail")).weights()).containsExactly(0.5, 0.5);
    }

    /** On Debian's 4.1.4, which lacks rdmacm, this job ran over tcp. */
    @Test
    void saysThatExcludingRdmacmNeedsABuildWithIt() {
        TwoHosts hosts = TwoHosts.on("4.1")
                .rail("mlx5_0:1 openib EDR")
                .mca("btl_openib_allow_ib=1", "btl_openib_cpc_exclude=rdmacm");

        assertThat(hosts.finding("partly-modelled").message()).contains("A build without it");
    }

    /** 1 - 100 / 200,000 is 99.95%, less a little for the headers. */
    @Test
    void neverRoundsALossUpToEverything() {
        TwoHosts hosts = TwoHosts.on("2.0").rail("mlx5_0:1 openib HDR").ethernet(0.1);

        assertThat(hosts.finding("port-skipped").message()).contains("99.9% of their throughput");
    }
}
