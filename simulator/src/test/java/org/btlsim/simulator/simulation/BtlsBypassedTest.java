package org.btlsim.simulator.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import org.btlsim.simulator.TwoHosts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BtlsBypassedTest {
    @Test
    void cmGetsNoSplit() {
        Simulation simulation =
                TwoHosts.on("4.1").ethernet(10).mca("pml=cm", "btl=tcp").sweep();

        assertThat(simulation.verdict().get(0)).startsWith("cm carries this job");
        assertThat(simulation.messages()).isEmpty();
        assertThat(simulation.runs()).isTrue();
    }

    @ParameterizedTest(name = "{1} on {0}")
    @CsvSource({
        "5.0, mlx5_0:1 uct EDR, '', ucx would probably",
        "5.0, ib0 tcp EDR, '', ucx would probably",
        "5.0, ib0 tcp EDR, ^ucx, Large messages",
        "3.1, mlx5_0:1 openib EDR, ^ucx, yalla would probably",
        "1.6, qib0:1 openib QDR, '', cm would probably",
        "r23712, mlx4_0:1 openib QDR, '', Large messages",
        "5.0, eth0 tcp 10Gb/s, '', Large messages"
    })
    void aLikelyRivalIsSaidFirst(String release, String rail, String pml, String opening) {
        assertThat(TwoHosts.on(release)
                        .rail(rail)
                        .mca("pml=" + pml)
                        .sweep()
                        .verdict()
                        .get(0))
                .startsWith(opening);
    }
}
