package org.btlsim.simulator.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import org.btlsim.simulator.TwoHosts;
import org.junit.jupiter.api.Test;

class KernelTcpTest {
    @Test
    void aVeryFastLinkGetsANoteAndASentenceInTheVerdict() {
        TwoHosts hosts = TwoHosts.on("4.1").ethernet(25, 100);

        assertThat(hosts.finding("tcp-at-line-rate").rail()).contains("eth1");
        assertThat(hosts.sweep().verdict()).singleElement().asString().contains("assumes that kernel TCP fills eth1,");
    }

    @Test
    void aSlowerLinkOrAnIdleOneGetsNone() {
        assertThat(TwoHosts.on("4.1").ethernet(25, 25).findings("tcp-at-line-rate"))
                .isEmpty();
        assertThat(TwoHosts.on("4.1")
                        .ethernet(25, 100)
                        .mca("btl_tcp_if_include=eth0")
                        .findings("tcp-at-line-rate"))
                .isEmpty();
        assertThat(TwoHosts.on("1.6").rail("mlx4_0:1 openib QDR").findings("tcp-at-line-rate"))
                .isEmpty();
    }
}
