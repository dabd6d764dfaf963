package org.btlsim.simulator.audit.rules;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class BtlSettingsIgnoredTest {
    @TestFactory
    Stream<DynamicTest> cases() {
        return RuleCases.of("btl-settings-ignored", """
            4.1 | mca-params.conf | pml = ucx~btl_tcp_links = 2 | 2 btl_tcp_links
            4.1 | mca-params.conf | pml = cm~btl_openib_if_include = mlx5_0 | 2 btl_openib_if_include
            5.0 | mca-params.conf | pml = ucx~btl_tcp_latency_eth0 = 5 | 2 btl_tcp_latency_eth0
            4.1 | mca-params.conf | pml = ucx~btl = ^openib~btl_openib_warn_nonexistent_if = 0 |
            4.1 | mca-params.conf | pml = ^ucx~btl_tcp_if_include = eth0 |
            """);
    }
}
