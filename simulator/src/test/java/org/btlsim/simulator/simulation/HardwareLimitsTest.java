package org.btlsim.simulator.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import org.btlsim.simulator.TwoHosts;
import org.btlsim.simulator.units.Bus;
import org.junit.jupiter.api.Test;

class HardwareLimitsTest {
    @Test
    void flagsTavorAndNoOtherInfiniHost() {
        assertThat(TwoHosts.on("1.4")
                        .rail("mthca0:1 openib SDR", rail -> rail.device("MT23108"))
                        .finding("mtu-quirk")
                        .message())
                .contains("default for it is 1 KiB", "never published");
        assertThat(TwoHosts.on("1.4")
                        .rail("mthca0:1 openib SDR", rail -> rail.device("InfiniHost III Ex"))
                        .findings("mtu-quirk"))
                .isEmpty();
    }

    @Test
    void namesABusOnlyIfItHoldsTheRailsBack() {
        assertThat(TwoHosts.on("3.1")
                        .rail("a:1 openib EDR", rail -> rail.bus(Bus.parse("PCIe 3 x8")))
                        .findings("shared-capacity"))
                .hasSize(1);
        assertThat(TwoHosts.on("3.1")
                        .rail("a:1 openib EDR", rail -> rail.bus(Bus.parse("PCIe 3 x16")))
                        .findings("shared-capacity"))
                .isEmpty();
    }
}
