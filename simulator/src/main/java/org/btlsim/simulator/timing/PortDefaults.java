package org.btlsim.simulator.timing;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.release.StripingTrait;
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
    private static final Set<String> VERBS = Set.of("openib", "wv", "ofud", "udapl", "uct");

    private PortDefaults() {}

    /** One way: the rail's own, else a round figure for going through the kernel or around it. */
    public static Time latency(Rail rail) {
        return Objects.requireNonNullElse(rail.latency(), Rail.usesIp(rail.btl()) ? KERNEL_LATENCY : BYPASS_LATENCY);
    }

    /** The rail's packets. Its own {@code mtu} is a what-if, and beats what Open MPI would choose. */
    public static Framing framing(Rail rail, Configuration configuration) {
        if (Rail.usesIp(rail.btl()) || rail.layer() == LinkLayer.IWARP) {
            return Framing.tcp(Objects.requireNonNullElse(rail.mtu(), ETHERNET_MTU));
        }
        if (rail.layer() == LinkLayer.ROCE) {
            return Framing.roce(Objects.requireNonNullElse(rail.mtu(), ETHERNET_MTU));
        }
        if (!VERBS.contains(rail.btl())) {
            return Framing.NONE;
        }
        return Framing.infiniband(rail.mtu() != null ? rail.mtu() : infinibandMtu(rail, configuration));
    }

    private static Size infinibandMtu(Rail rail, Configuration configuration) {
        Optional<Size> ofDevice = Adapter.of(rail).map(Adapter::mtu);
        Optional<Size> set = rail.btl().equals("openib") ? mtuSetting(configuration) : Optional.empty();
        Optional<Size> chosen =
                configuration.release().has(StripingTrait.VERBS_MTU_SETTING_WINS) ? set.or(() -> ofDevice) : ofDevice;
        // Adapters since EDR default to 4 KiB, and most before it to 2 KiB.
        Lane lane = rail.link() == null ? null : rail.link().named().lane();
        return chosen.orElse(Size.ofKiB(lane != null && lane.compareTo(Lane.EDR) >= 0 ? 4 : 2));
    }

    /** The parameter takes the verbs codes 1 to 5, or their names. */
    private static Optional<Size> mtuSetting(Configuration configuration) {
        String text = configuration.winner("btl_openib_mtu").map(Setting::text).orElse("");
        int index = List.of("1", "2", "3", "4", "5", "256b", "512b", "1k", "2k", "4k")
                .indexOf(text.toLowerCase(Locale.ROOT));
        return index < 0 ? Optional.empty() : Optional.of(Size.ofBytes(256L << (index % 5)));
    }
}
