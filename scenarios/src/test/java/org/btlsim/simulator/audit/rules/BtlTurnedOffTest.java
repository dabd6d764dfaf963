package org.btlsim.simulator.audit.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.btlsim.scenarios.audit.Audits;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BtlTurnedOffTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1.4 | btl_openib_bandwidth = 0         | value-rejected
            1.6 | btl_openib_bandwidth = 0         |
            4.1 | btl_openib_max_btls = 0          | value-rejected
            4.1 | btl_openib_max_btls = -1         |
            4.1 | btl_openib_device_type = roce    | value-rejected
            4.1 | btl_openib_eager_limit = 131072  | btl-turned-off
            4.1 | btl_openib_cpc_include = oob     | btl-turned-off
            1.6 | btl_openib_cpc_include = oob     |
            1.6 | mpi_leave_pinned_pipeline = 0    | pinning-turned-off
            1.8 | mpi_leave_pinned_pipeline = 0    |
            4.1 | btl_openib_receive_queues = P,8192,256,192,128 | job-may-hang
            """)
    void givesOneFindingWithoutHardware(String release, String line, String rule) {
        assertThat(Audits.faults(Audits.of(release, "mca-params.conf", line + "\n")))
                .isEqualTo(Stream.ofNullable(rule)
                        .map(name -> name + " mca-params.conf:1")
                        .toList());
    }
}
