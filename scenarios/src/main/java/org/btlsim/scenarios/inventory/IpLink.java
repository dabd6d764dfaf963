package org.btlsim.scenarios.inventory;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.btlsim.scenarios.importing.NetInterface;
import org.btlsim.scenarios.importing.NetInterface.Inet;
import org.btlsim.scenarios.importing.NetInterface.Status;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.scenario.Address;
import org.btlsim.simulator.units.Size;
import org.jspecify.annotations.Nullable;

/** What the forms of {@code ip} and {@code ifconfig} have in common. */
final class IpLink {
    /** An interface's name, and after an @ the one that it rides on. */
    static final String NAME = "([^\\s@:/]{1,64}+)(?:@([^\\s:]++))?";

    private static final Set<String> DEAD_STATES = Set.of("DOWN", "LOWERLAYERDOWN", "NOTPRESENT", "DORMANT");

    private static final int SMALLEST_MTU = 256;
    private static final int LARGEST_MTU = 65_536;

    private IpLink() {}

    static boolean hasCarrier(String operationalState) {
        return !DEAD_STATES.contains(operationalState.toUpperCase(Locale.ROOT));
    }

    static Status statusOf(Collection<String> flags, String state, String linkType, @Nullable String kind) {
        return new Status(
                kindOf(flags, linkType, kind),
                flags.contains("UP"),
                !flags.contains("NO-CARRIER") && hasCarrier(state));
    }

    private static @Nullable String kindOf(Collection<String> flags, String linkType, @Nullable String kind) {
        if (flags.contains("LOOPBACK")) {
            return NetInterface.LOOPBACK;
        }
        // A VRF is flagged MASTER too, and NOARP.
        if ((flags.contains("MASTER") && !flags.contains("NOARP")) || "team".equals(kind)) {
            return NetInterface.BOND;
        }
        return linkType.equals("infiniband") ? NetInterface.IPOIB : kind;
    }

    /** The address on a line such as {@code inet 10.0.0.1/24 ...} or {@code inet 10.8.0.1 peer 10.8.0.2/32 ...}. */
    static Optional<Inet> addressOf(TranscriptLine line) {
        List<String> words = Words.of(line.text());
        String local = Words.after("inet", words).orElse("");
        String peer = Words.after("peer", words).orElse("");
        return inet(peer.contains("/") ? local + peer.substring(peer.indexOf('/')) : local, line.place());
    }

    static Optional<Inet> inet(String cidr, Place place) {
        return Address.tryParse(cidr).map(address -> new Inet(address, place));
    }

    /** Null for what no network that carries MPI has, such as the 0 of a tunnel or the 16 of a CAN bus. */
    static @Nullable Size mtu(String text) {
        return Words.number(text)
                .filter(bytes -> bytes >= SMALLEST_MTU && bytes <= LARGEST_MTU)
                .map(Size::ofBytes)
                .orElse(null);
    }
}
