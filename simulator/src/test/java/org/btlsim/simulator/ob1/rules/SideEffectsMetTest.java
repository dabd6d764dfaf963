package org.btlsim.simulator.ob1.rules;

import static org.assertj.core.api.Assertions.assertThat;

import org.btlsim.simulator.TwoHosts;
import org.btlsim.simulator.finding.Finding;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SideEffectsMetTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3.1 | mlx5_0:1 openib EDR | btl_openib_max_send_size=8192  | also cuts the first fragment
            1.6 | myri0 mx 10Gb/s     | btl_mx_register_unexp=1        | from 4096 to 1024 bytes
            1.6 | myri0 mx 10Gb/s     | btl_mx_flags=4                 | take puts all the same
            1.6 | mlx4_0:1 openib DDR | btl_openib_min_rdma_size=65536 | still sets btl_openib_rdma_pipeline_send_length
            1.6 | mlx4_0:1 openib DDR | mpi_leave_pinned=2             | takes it for on
            1.8 | mlx4_0:1 openib DDR | mpi_leave_pinned=2             | takes it for off
            """)
    void namesTheEffectAndEndsIt(String release, String rail, String setting, String effect) {
        TwoHosts hosts = TwoHosts.on(release).rail(rail).mca(setting);
        Finding finding = hosts.finding("side-effect");

        assertThat(finding.message()).contains(effect);
        assertThat(hosts.fixedAs(finding).findings("side-effect")).isEmpty();
    }
}
