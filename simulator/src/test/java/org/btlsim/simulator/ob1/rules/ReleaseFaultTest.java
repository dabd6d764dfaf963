package org.btlsim.simulator.ob1.rules;

import static org.assertj.core.api.Assertions.assertThat;

import org.btlsim.simulator.TwoHosts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReleaseFaultTest {

    @ParameterizedTest
    @CsvSource({"myri0 mx 10Gb/s, freeing a large block", "mlx4_0:1 openib DDR, posts a get twice"})
    void namesTheFaultsOfTheTrunkAndAvoidsThem(String rail, String fault) {
        TwoHosts hosts = TwoHosts.on("r23712").rail(rail);

        assertThat(hosts.finding("release-fault").message()).contains(fault);
        assertThat(hosts.fixedAs(hosts.finding("release-fault")).findings("release-fault"))
                .isEmpty();
        assertThat(TwoHosts.on("1.6").rail(rail).findings("release-fault")).isEmpty();
    }

    @Test
    void saysThatTheOrderOfLoadingBreaksATie() {
        TwoHosts hosts = TwoHosts.on("1.6")
                .rail("mlx4_0:1 openib DDR")
                .rail("myri0 mx 10Gb/s")
                .mca("btl_openib_bandwidth=10000");

        assertThat(hosts.finding("release-fault").message()).contains("tie in bandwidth");
    }
}
