package org.btlsim.simulator.audit.rules;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class ValueRejectedTest {
    @TestFactory
    Stream<DynamicTest> cases() {
        return RuleCases.of("value-rejected", """
            4.1 | mca-params.conf | btl_tcp_bandwidth = 10G | 1 btl_tcp_bandwidth -> btl_tcp_bandwidth=10000
            4.1 | mca-params.conf | pml_ob1_use_all_rdma = on | 1 pml_ob1_use_all_rdma -> pml_ob1_use_all_rdma=1
            5.0 | mca-params.conf | pml_ob1_use_all_rdma = True | 1 pml_ob1_use_all_rdma -> pml_ob1_use_all_rdma=true
            5.0 | mca-params.conf | pml_ob1_use_all_rdma = true # x | 1 pml_ob1_use_all_rdma -> pml_ob1_use_all_rdma=true
            5.0 | mca-params.conf | btl_tcp_flags = send,in-place | 1 btl_tcp_flags -> btl_tcp_flags=send,inplace
            1.10 | mca-params.conf | btl_openib_use_eager_rdma = 1~bml_r2_show_unreach_errors = no | 2 bml_r2_show_unreach_errors
            4.1 | mca-params.conf | pml_ob1_use_all_rdma = yes~btl_tcp_eager_limit = 8G |
            """);
    }
}
