package org.btlsim.simulator.audit.rules;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class IncludeExcludeConflictTest {
    @TestFactory
    Stream<DynamicTest> cases() {
        return RuleCases.of("include-exclude-conflict", """
            4.1 | mca-params.conf | btl_tcp_if_include = eth0~btl_tcp_if_exclude = lo | 2 btl_tcp_if_exclude
            1.6 | mca-params.conf | btl_tcp_if_exclude =~btl_tcp_if_include = eth0 | 2 btl_tcp_if_include
            4.1 | mca-params.conf | btl_openib_if_exclude = a~btl_openib_if_include = b | 2 btl_openib_if_include
            5.0 | job.sh | mpirun -x OMPI_MCA_btl_tcp_if_exclude=lo --mca btl_tcp_if_include a b | 1 btl_tcp_if_exclude
            4.1 | mca-params.conf | btl_tcp_if_exclude = lo~btl_openib_if_include = b |
            4.1 | mca-params.conf | btl = ^tcp~btl_tcp_if_exclude = lo~btl_tcp_if_include = b | 3 btl_tcp_if_include
            """);
    }
}
