package org.btlsim.simulator.ob1.rules;

import static org.assertj.core.api.Assertions.assertThat;

import org.btlsim.simulator.TwoHosts;
import org.junit.jupiter.api.Test;

class ShortMessagesOnSlowRailTest {

    @Test
    void theFixMovesThemToTheFastRail() {
        TwoHosts hosts = TwoHosts.on("3.1").rail("a:1 openib EDR").rail("b:1 openib QDR");

        assertThat(hosts.bytes(8)).containsExactly(0L, 8L);
        assertThat(hosts.fixedAs(hosts.finding("short-messages-on-slow-rail")).bytes(8))
                .containsExactly(8L, 0L);
    }

    @Test
    void saysNothingOfLikeRails() {
        assertThat(TwoHosts.on("3.1")
                        .rail("a:1 openib EDR")
                        .rail("b:1 openib EDR")
                        .findings("short-messages-on-slow-rail"))
                .isEmpty();
    }
}
