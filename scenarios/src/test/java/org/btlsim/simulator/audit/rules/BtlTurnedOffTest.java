package org.btlsim.simulator.audit.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.btlsim.scenarios.audit.Audits;
import org.btlsim.simulator.finding.Finding;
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
            1.6 | memory_linux_disable = 1         |
            1.6 | btl_mx_max_btls = 0              | btl-turned-off
            4.1 | btl_openib_receive_queues = P,8192,256,192,128 | job-may-hang
            """)
    void givesOneFindingWithoutHardware(String release, String line, String rule) {
        assertThat(Audits.faults(Audits.of(release, "mca-params.conf", line + "\n")))
                .isEqualTo(Stream.ofNullable(rule)
                        .map(name -> name + " mca-params.conf:1")
                        .toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            btl_openib_bandwidth: 0                                   | btl_openib_bandwidth: "16000"
            btl_openib_bandwidth: 16000, mpi_leave_pinned_pipeline: 0 | mpi_leave_pinned: "1"
            """)
    void offersTheFixThatSuitsTheHardware(String settings, String fix) {
        String scenario = """
                mca: {pml: ob1, %s}
                rails:
                  - {name: "mlx4_0:1", btl: openib, link: 4x DDR}
                  - {name: myri0, btl: mx, link: 10 Gb/s}
                """.formatted(settings);

        assertThat(Audits.of("r23711", "hosts.yaml", scenario).findings())
                .filteredOn(Finding::isSerious)
                .singleElement()
                .satisfies(finding -> assertThat(finding.fix()).contains(fix));
    }
}
