package org.btlsim.simulator.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.btlsim.simulator.Simulator;
import org.btlsim.simulator.TwoHosts;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.units.Link;
import org.junit.jupiter.api.Test;

class AssumptionsTest {
    @Test
    void saysWhichReleaseItTook() {
        Rail mx = Rail.builder("myri0", "mx", Link.parse("10 Gb/s"), Place.of("x"))
                .build();

        assertThat(Simulator.simulate(Scenario.ofRails("x", List.of(mx), Place.of("x")), Query.sweep())
                        .findings())
                .anyMatch(finding -> finding.rule().equals("release-assumed")
                        && finding.message().contains("1.6.5"));
    }

    @Test
    void saysWhatItCouldNotFollow() {
        assertThat(TwoHosts.on("4.1")
                        .ethernet(10)
                        .mca("btl_tcp_if_include=10.0.0.0/8")
                        .finding("partly-modelled")
                        .message())
                .contains("rails without an address");
        assertThat(TwoHosts.on("4.1")
                        .rail("eth0 tcp unknown")
                        .finding("link-unknown")
                        .rail())
                .contains("eth0");
    }
}
