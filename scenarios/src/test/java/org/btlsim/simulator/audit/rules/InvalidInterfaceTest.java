package org.btlsim.simulator.audit.rules;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class InvalidInterfaceTest {
    @TestFactory
    Stream<DynamicTest> cases() {
        return RuleCases.of("invalid-interface", """
            4.1 | mca-params.conf | btl_tcp_if_include = 10.11.0.0 | 1 btl_tcp_if_include -> btl_tcp_if_include=10.11.0.0/16
            4.1 | mca-params.conf | btl_tcp_if_include = ^docker0 | 1 btl_tcp_if_include -> btl_tcp_if_exclude=lo,docker0
            4.1 | mca-params.conf | btl_tcp_if_include = eth* | 1 btl_tcp_if_include
            5.0 | mca-params.conf | btl_tcp_if_exclude = lo,veth* | 1 btl_tcp_if_exclude -> btl_tcp_if_exclude=lo,veth
            5.0 | mca-params.conf | btl_tcp_if_exclude = docker0, lo | 1 btl_tcp_if_exclude -> btl_tcp_if_exclude=docker0,lo
            5.0 | mca-params.conf | btl_tcp_if_include = bond0.7,eth0:1,br-a,10.0.0.0/8 |
            """);
    }
}
