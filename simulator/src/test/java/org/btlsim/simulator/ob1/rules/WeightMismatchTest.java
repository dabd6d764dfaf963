package org.btlsim.simulator.ob1.rules;

import static org.assertj.core.api.Assertions.assertThat;

import org.btlsim.simulator.TwoHosts;
import org.btlsim.simulator.finding.Finding;
import org.junit.jupiter.api.Test;

class WeightMismatchTest {
    @Test
    void firesPastFivePercent() {
        // With weights w : 1 on like rails the loss is 1 - (w + 1) / 2w: 4.5% for 1.1, and 6.5% for 1.15.
        assertThat(TwoHosts.on("4.1")
                        .ethernet(10, 10)
                        .mca("btl_tcp_bandwidth_eth0=11000")
                        .seriousRules())
                .isEmpty();
        assertThat(TwoHosts.on("4.1")
                        .ethernet(10, 10)
                        .mca("btl_tcp_bandwidth_eth0=11500")
                        .finding("weight-mismatch")
                        .rail())
                .contains("eth0");
    }

    @Test
    void blamesTheRailThatThePeerHoldsBack() {
        TwoHosts hosts = TwoHosts.on("5.0")
                .senderRail("eth0 tcp 25Gb/s")
                .senderRail("eth1 tcp 10Gb/s")
                .receiverRail("eth0 tcp 25Gb/s")
                .receiverRail("eth1 tcp 25Gb/s");

        Finding finding = hosts.finding("weight-mismatch");

        assertThat(finding.message()).startsWith("eth1 of b ").contains("it can use 10,000 Mb/s");
        assertThat(hosts.fixedAs(finding).seriousRules()).isEmpty();
    }

    @Test
    void isSilentWhereTheWeightsDecideNothing() {
        assertThat(TwoHosts.on("3.1")
                        .rail("a:1 openib QDR")
                        .rail("b:1 openib DDR")
                        .mca("btl_openib_bandwidth_b=5000")
                        .seriousRules())
                .isEmpty();
    }
}
