package org.btlsim.simulator.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import org.btlsim.simulator.TwoHosts;
import org.junit.jupiter.api.Test;

class VerdictTest {
    private static String verdict(TwoHosts hosts) {
        return String.join(" ", hosts.sweep().verdict());
    }

    private static TwoHosts slowWayBack() {
        return TwoHosts.on("4.1")
                .rail("eth0 tcp 25Gb/s")
                .senderRail("eth1 tcp 25Gb/s")
                .receiverRail("eth1 tcp 1Gb/s");
    }

    @Test
    void aCleanJobGetsOneSentence() {
        assertThat(verdict(TwoHosts.on("4.1").ethernet(25, 10)))
                .isEqualTo("Large messages reach 100% of what these rails can carry.");
    }

    @Test
    void railsThatAReleaseLosesComeFirst() {
        TwoHosts upgraded =
                TwoHosts.on("5.0").ethernet(10).rail("mlx4_0:1 openib QDR").rail("mlx4_1:1 openib QDR");

        assertThat(verdict(upgraded))
                .startsWith("mlx4_0:1 is idle: Open MPI 5.0.10 has no openib BTL. The same goes for mlx4_1:1.")
                .contains("over eth0")
                .doesNotContain("100%");
    }

    @Test
    void aJobThatMayHangIsNeverAt100Percent() {
        TwoHosts hosts = TwoHosts.on("4.1").ethernet(10).mca("pml_ob1_recv_pipeline_depth=0");

        assertThat(verdict(hosts)).contains("may hang", "If the job runs").doesNotContain("100%");
    }

    @Test
    void aSlowWayBackIsNamedAndWarnedOf() {
        // a puts half of each message on the 1 Gb/s wire: 2 of the 26 Gb/s that there are.
        assertThat(verdict(slowWayBack()))
                .startsWith("Large messages from b to a reach 8% of")
                .doesNotContain("100%");
        assertThat(slowWayBack().finding("weight-mismatch").message()).startsWith("On the way back, from b to a: ");
    }

    @Test
    void theFixAndTuneBothMendTheWayBack() {
        TwoHosts fixed = slowWayBack().fixedAs(slowWayBack().finding("weight-mismatch"));

        assertThat(verdict(fixed)).contains("reach 100%");
        assertThat(slowWayBack().tune().after().verdict())
                .singleElement()
                .asString()
                .contains("reach 100%");
    }
}
