package org.btlsim.simulator.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import org.btlsim.simulator.TwoHosts;
import org.btlsim.simulator.input.Place;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JobCannotStartTest {
    @ParameterizedTest
    @ValueSource(strings = {"btl=tcp", "btl=self,^tcp", "btl=self,tcp,sm", "btl=self, tcp", "btl_tcp_eager_limit=55"})
    void theseStopMpiInit(String setting) {
        TwoHosts hosts = TwoHosts.on("4.1").ethernet(10).mca(setting);

        assertThat(hosts.finding("job-cannot-start").place()).contains(new Place("test.yaml", 2));
        assertThat(hosts.sweep().runs()).isFalse();
        assertThat(hosts.sweep().messages()).isEmpty();
    }

    @Test
    void offersTheSwitchThatOpensAPath() {
        TwoHosts hosts = TwoHosts.on("4.1").rail("mlx5_0:1 openib EDR");

        assertThat(hosts.sweep().runs()).isFalse();
        assertThat(hosts.fixedAs(hosts.finding("no-path")).sweep().runs()).isTrue();
    }
}
