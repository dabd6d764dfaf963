package org.btlsim.simulator.timing;

import java.util.Objects;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.release.BtlKind;
import org.btlsim.simulator.scenario.LinkLayer;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.units.Lane;
import org.btlsim.simulator.units.Size;
import org.btlsim.simulator.units.Time;

/** What a rail's port is taken to do where the scenario is silent. */
public final class PortDefaults {
    private static final Size ETHERNET_MTU = Size.ofBytes(1500);
    private static final Time KERNEL_LATENCY = Time.ofMicros(20);
    private static final Time BYPASS_LATENCY = Time.ofMicros(2);

    private PortDefaults() {}

    /** One way: the rail's own, else a round figure for going through the kernel or around it. */
    public static Time latency(Rail rail) {
        return Objects.requireNonNullElse(rail.latency(), rail.usesIp() ? KERNEL_LATENCY : BYPASS_LATENCY);
    }

    /** The rail's packets. Its own {@code mtu} is a what-if, and beats what Open MPI would choose. */
    public static Framing framing(Rail rail, Configuration configuration, Pacing pacing) {
        if (rail.usesIp() || rail.layer() == LinkLayer.IWARP) {
            return Framing.tcp(Objects.requireNonNullElse(rail.mtu(), ETHERNET_MTU));
        }
        if (rail.layer() == LinkLayer.ROCE) {
            return Framing.roce(Objects.requireNonNullElse(rail.mtu(), ETHERNET_MTU));
        }
        if (rail.kind().ports() != BtlKind.Ports.VERBS) {
            return Framing.NONE;
        }
        return Framing.infiniband(
                rail.mtu() != null
                        ? rail.mtu()
                        : pacing.infinibandMtu(rail, configuration).orElse(usualMtu(rail)));
    }

    private static Size usualMtu(Rail rail) {

        // Adapters since EDR default to 4 KiB, and most before it to 2 KiB.
        Lane lane = rail.link() == null ? null : rail.link().named().lane();
        return Size.ofKiB(lane != null && lane.compareTo(Lane.EDR) >= 0 ? 4 : 2);
    }
}
