package org.btlsim.simulator.audit.rules;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class RailExcludedByLatencyTest {
    @TestFactory
    Stream<DynamicTest> cases() {
        return RuleCases.of("rail-excluded-by-latency", """
            4.1 | mca-params.conf | btl_tcp_latency_a = 5~btl_tcp_latency_b = 6 | 2 btl_tcp_latency_b -> btl_tcp_latency_b=5
            3.1 | mca-params.conf | btl_tcp_if_include = a,b,c~btl_tcp_latency_a = 5 | 2 btl_tcp_latency_a -> btl_tcp_latency_a=100
            5.0 | mca-params.conf | btl_tcp_bandwidth_a = 9~btl_tcp_latency_b = 200 | 2 btl_tcp_latency_b
            4.1 | job.sh | mpirun --mca btl_openib_if_include a:1,a:2 --mca btl_openib_latency_a:2 5 x | 1 btl_openib_latency_a:2
            4.1 | mca-params.conf | btl_tcp_if_include = a,b~btl_tcp_latency_a = 100 |
            4.1 | mca-params.conf | btl_tcp_if_include = a~btl_tcp_latency_a = 5~btl_tcp_latency_b = 6 |
            4.1 | mca-params.conf | btl_tcp_latency_a = 5~btl_tcp_latency_b = 6~pml_ob1_use_all_rdma = 1 |
            4.1 | mca-params.conf | btl_tcp_latency_a = 5~btl_tcp_latency_b = 6~btl_tcp_flags = send |
            1.10 | mca-params.conf | btl_tcp_latency_a = 5~btl_tcp_latency_b = 6 |
            """);
    }
}
