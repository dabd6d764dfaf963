package org.btlsim.simulator.audit.rules;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class LoopbackNotExcludedTest {
    @TestFactory
    Stream<DynamicTest> cases() {
        return RuleCases.of("loopback-not-excluded", """
            4.1 | mca-params.conf | btl_tcp_if_exclude = docker0 | 1 btl_tcp_if_exclude -> btl_tcp_if_exclude=lo,docker0
            5.0 | mca-params.conf | btl_tcp_if_exclude = lo0,10.0.0.0/8 | 1 btl_tcp_if_exclude
            1.6 | mca-params.conf | btl_tcp_if_exclude = | 1 btl_tcp_if_exclude -> btl_tcp_if_exclude=lo
            4.1 | mca-params.conf | btl_tcp_if_exclude = docker0,127.0.0.0/8 |
            4.1 | job.sh | mpirun --mca btl_tcp_if_exclude docker0,$MORE a |
            4.1 | mca-params.conf | btl_tcp_if_include = lo,eth0 | 1 btl_tcp_if_include -> btl_tcp_if_include=eth0
            4.1 | job.sh | mpirun -H a,b --mca btl_tcp_if_include 127.0.0.0/8 a | 1 btl_tcp_if_include
            4.1 | job.sh | mpirun -H a,a --mca btl_tcp_if_include lo a |
            """);
    }
}
