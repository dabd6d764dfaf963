package org.btlsim.simulator.ob1.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.btlsim.simulator.TwoHosts;
import org.btlsim.simulator.finding.Finding;
import org.junit.jupiter.api.Test;

class CrossedPortsTest {

    private static TwoHosts slowPortFirst(String release) {
        return TwoHosts.on(release).rail("mlx4_0:1 openib DDR").rail("mlx4_1:1 openib QDR");
    }

    @Test
    void theSlowPortCarriesTwoThirdsAndHalvesTheRate() {
        TwoHosts hosts = slowPortFirst("1.6");
        Finding finding = hosts.finding("crossed-ports");

        // Two thirds at 16 Gb/s make 24 Gb/s, of 48.
        assertThat(finding.message()).contains("lose 50%");
        assertThat(hosts.bytes(3_000_000)).containsExactly(2_000_000L, 1_000_000L);
        assertThat(hosts.fixedAs(finding).bytes(3_000_000)).containsExactly(1_000_000L, 2_000_000L);
    }

    @Test
    void saysNothingOfSeparateSubnetsLikePortsOrLaterReleases() {
        TwoHosts apart = TwoHosts.on("1.6")
                .rail("mlx4_0:1 openib DDR", rail -> rail.subnet("a"))
                .rail("mlx4_1:1 openib QDR", rail -> rail.subnet("b"));
        TwoHosts alike = TwoHosts.on("1.4").rail("mlx4_0:1 openib DDR").rail("mlx4_1:1 openib DDR");

        assertThat(List.of(apart, alike, slowPortFirst("1.8")))
                .allMatch(hosts -> hosts.findings("crossed-ports").isEmpty());
    }
}
