package org.btlsim.simulator.audit.rules;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class ValueMisparsedTest {
    @TestFactory
    Stream<DynamicTest> cases() {
        return RuleCases.of("value-misparsed", """
            4.1 | mca-params.conf | btl_tcp_bandwidth = 2.5G | 1 btl_tcp_bandwidth -> btl_tcp_bandwidth=2500
            4.1 | mca-params.conf | btl_tcp_bandwidth = 10,000 | 1 btl_tcp_bandwidth -> btl_tcp_bandwidth=10000
            4.1 | mca-params.conf | btl_tcp_bandwidth = 1000Mbps | 1 btl_tcp_bandwidth -> btl_tcp_bandwidth=1000
            4.1 | mca-params.conf | btl_tcp_bandwidth = 25 Gb/s | 1 btl_tcp_bandwidth -> btl_tcp_bandwidth=25000
            4.1 | mca-params.conf | btl_tcp_bandwidth = 25 gb/s | 1 btl_tcp_bandwidth -> write a plain whole number of Mb/s
            4.1 | mca-params.conf | btl_tcp_bandwidth = auto | 1 btl_tcp_bandwidth
            5.0 | mca-params.conf | btl_tcp_latency = 010 | 1 btl_tcp_latency -> btl_tcp_latency=10
            5.0 | mca-params.conf | btl_tcp_sndbuf = 1.5m | 1 btl_tcp_sndbuf -> btl_tcp_sndbuf=1572864
            5.0 | mca-params.conf | btl_tcp_eager_limit = "4096" | 1 btl_tcp_eager_limit -> btl_tcp_eager_limit=4096
            5.0 | mca-params.conf | btl = "sm,tcp" | 1 btl -> btl=self,sm,tcp
            5.0 | mca-params.conf | btl_tcp_if_exclude = lo # always | 1 btl_tcp_if_exclude -> btl_tcp_if_exclude=lo
            1.6 | mca-params.conf | btl_tcp_sndbuf = 64k | 1 btl_tcp_sndbuf -> btl_tcp_sndbuf=65536
            1.6 | mca-params.conf | mpi_leave_pinned = true | 1 mpi_leave_pinned -> mpi_leave_pinned=1
            4.1 | mca-params.conf | btl_tcp_sndbuf = 64KB~btl_tcp_rcvbuf = 0x100~btl_tcp_links = 2 # two |
            4.1 | mca-params.conf | btl_tcp_bandwidth = 25000 Mbps~btl_tcp_latency = 20us |
            4.1 | job.sh | export OMPI_MCA_btl="self,tcp" # the shell takes these off |
            """);
    }
}
