package org.btlsim.simulator.audit.rules;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class CommentNamesOtherUnitTest {
    @TestFactory
    Stream<DynamicTest> cases() {
        return RuleCases.of("unit-mismatch", """
            4.1 | mca-params.conf | btl_tcp_bandwidth_a = 9000~# 25 gbps~btl_tcp_bandwidth_b = 25 | 3 btl_tcp_bandwidth_b
            4.1 | mca-params.conf | btl_tcp_bandwidth_a = 9000~# 1000 MBit/s~btl_tcp_bandwidth_b = 1000 |
            4.1 | mca-params.conf | btl_tcp_bandwidth_a = 25000~btl_tcp_bandwidth_b = 3125 # 3125 MB/s | 2 btl_tcp_bandwidth_b -> btl_tcp_bandwidth_b=25000
            5.0 | job.sh | export OMPI_MCA_btl_tcp_bandwidth_a=10000~# a 25GbE port~export OMPI_MCA_btl_tcp_bandwidth_b=25 | 3 btl_tcp_bandwidth_b -> export OMPI_MCA_btl_tcp_bandwidth_b=25000
            4.1 | a.lua | setenv("OMPI_MCA_btl_tcp_bandwidth_a", 9)~setenv("OMPI_MCA_btl_tcp_bandwidth_b", 40) -- 40 Gbit/s | 2 btl_tcp_bandwidth_b
            4.1 | mca-params.conf | btl_tcp_bandwidth_a = 25000~btl_tcp_bandwidth_b = 3125 |
            4.1 | mca-params.conf | btl_tcp_bandwidth_a = 9000~# 25000 Mb/s is 3125 MB/s~btl_tcp_bandwidth_b = 25000 |
            4.1 | mca-params.conf | btl_tcp_bandwidth_a = 25 # 25 Gb/s~btl_tcp_bandwidth_b = 10 # 10 Gb/s |
            """);
    }
}
