package org.btlsim.simulator.audit.rules;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class InvalidLimitsTest {
    @TestFactory
    Stream<DynamicTest> cases() {
        return RuleCases.of("invalid-limits", """
            4.1 | mca-params.conf | btl_tcp_eager_limit = 55 | 1 btl_tcp_eager_limit -> btl_tcp_eager_limit=56
            5.0 | mca-params.conf | btl_vader_eager_limit = 79 | 1 btl_vader_eager_limit -> btl_vader_eager_limit=80
            3.1 | mca-params.conf | btl_tcp_links = 0 | 1 btl_tcp_links -> btl_tcp_links=1
            4.1 | mca-params.conf | btl_tcp_eager_limit = 56~btl_tcp_rndv_eager_limit = 8~btl_ofi_eager_limit = 0 |
            4.1 | mca-params.conf | btl_tcp_eager_limit = 1m~btl_tcp_max_send_size = 4k |
            4.1 | mca-params.conf | btl = self,vader~btl_tcp_eager_limit = 8 |
            """);
    }
}
