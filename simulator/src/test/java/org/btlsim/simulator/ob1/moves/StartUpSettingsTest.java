package org.btlsim.simulator.ob1.moves;

import static org.assertj.core.api.Assertions.assertThat;

import org.btlsim.simulator.TwoHosts;
import org.btlsim.simulator.finding.Finding;
import org.junit.jupiter.api.Test;

class StartUpSettingsTest {

    private static void assertCured(TwoHosts hosts, String rule) {
        Finding hazard = hosts.findings(rule).get(0);

        assertThat(hosts.fixedAs(hazard).seriousRules()).noneMatch(left -> left.startsWith("job-may-"));
        assertThat(hosts.sweep().knowsSplits()).isTrue();
    }

    private static TwoHosts putting() {
        return TwoHosts.on("3.1").rail("a:1 openib EDR").mca("btl_openib_flags=send,put");
    }

    @Test
    void givesBothRanksBuffersThatFit() {
        assertCured(putting().mca("btl_openib_receive_queues=P,128,256,192,128:S,8192,1024"), "job-may-hang");
        assertCured(putting().receiverMca("btl_openib_eager_limit=32768"), "job-may-hang");
        assertCured(putting().senderMca("btl_openib_eager_limit=32768"), "job-may-crash");
        assertCured(putting().senderMca("btl_openib_receive_queues=P,65536,256").strided(), "job-may-crash");
    }

    @Test
    void letsBothRanksKeepMx() {
        assertCured(
                TwoHosts.on("1.6")
                        .rail("a:1 openib DDR")
                        .rail("myri0 mx 10Gb/s")
                        .receiverMca("btl_openib_exclusivity=2000"),
                "job-may-hang");
    }

    @Test
    void opensOnlyTheUctDevicesOfBoth() {
        assertCured(
                TwoHosts.on("5.0")
                        .rail("mlx5_0:1 uct NDR")
                        .senderRail("mlx5_1:1 uct NDR")
                        .mca("btl_uct_memory_domains=all"),
                "job-may-hang");
    }

    @Test
    void opensOnlyTheMxNicsOfBoth() {
        TwoHosts hosts = TwoHosts.on("1.6").rail("myri0 mx 10Gb/s").receiverRail("myri1 mx 10Gb/s");

        assertThat(hosts.sweep().knowsSplits()).isFalse();
        assertCured(hosts, "job-may-crash");
    }
}
