package org.btlsim.simulator.ob1.rules;

import static org.assertj.core.api.Assertions.assertThat;

import org.btlsim.simulator.TwoHosts;
import org.btlsim.simulator.finding.Finding;
import org.junit.jupiter.api.Test;

class UnstripedRailTest {
    @Test
    void latencyIdlesARailSince2() {
        TwoHosts trap = TwoHosts.on("2.1").ethernet(10, 10).mca("btl_tcp_latency_eth0=99");

        Finding finding = trap.finding("rail-excluded-by-latency");

        assertThat(finding.rail()).contains("eth1");
        assertThat(finding.parameter()).contains("btl_tcp_latency_eth0");
        assertThat(trap.fixedAs(finding).bytes(1 << 20)).containsExactly(1L << 19, 1L << 19);
        assertThat(TwoHosts.on("1.10")
                        .ethernet(10, 10)
                        .mca("btl_tcp_latency_eth0=99")
                        .seriousRules())
                .isEmpty();
    }

    @Test
    void rgetIdlesTheLighterPort() {
        TwoHosts ports = TwoHosts.on("1.10").rail("a:1 openib QDR").rail("b:1 openib DDR");

        assertThat(ports.fixedAs(ports.finding("rail-not-striped")).bytes(1 << 20))
                .containsExactly(699_051L, 349_525L);
    }

    @Test
    void registrationIdlesOpenibBesideAHeavierMx() {
        TwoHosts hosts = TwoHosts.on("r23712")
                .rail("a:1 openib DDR")
                .rail("myri0 mx 10Gb/s")
                .mca("mpi_leave_pinned=0");

        assertThat(hosts.finding("rail-not-striped").message()).contains("a:1", "mpi_leave_pinned is off");
    }
}
