package org.btlsim.simulator.ob1.rules;

import static org.assertj.core.api.Assertions.assertThat;

import org.btlsim.simulator.TwoHosts;
import org.btlsim.simulator.finding.Finding;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PinningTurnedOffTest {

    @ParameterizedTest
    @CsvSource({"1.6, mpi_leave_pinned_pipeline=0", "r23712, memory_linux_disable=1", "1.4, memory_ptmalloc2_disable=1"
    })
    void withoutTheHooksMxTakesEverything(String release, String setting) {
        TwoHosts hosts = TwoHosts.on(release)
                .rail("mlx4_0:1 openib SDR")
                .rail("myri0 mx 10Gb/s")
                .mca(setting);
        Finding finding = hosts.finding("pinning-turned-off");

        assertThat(hosts.bytes(1_000_000)).containsExactly(0L, 1_000_000L);
        assertThat(hosts.fixedAs(finding).bytes(1_000_000).get(0)).isPositive();
    }

    @ParameterizedTest
    @CsvSource({
        "1.6, mpi_leave_pinned_pipeline=1",
        "1.6, mpi_leave_pinned=0",
        "1.4, memory_linux_disable=1",
        "3.1, memory_linux_disable=1"
    })
    void saysNothingOfASettingThatMeansItOrHasNoEffect(String release, String setting) {
        assertThat(TwoHosts.on(release).rail("mlx4_0:1 openib SDR").mca(setting).findings("pinning-turned-off"))
                .isEmpty();
    }
}
