package org.btlsim.scenarios.importing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.btlsim.simulator.units.Bandwidth;
import org.btlsim.simulator.units.Lane;
import org.btlsim.simulator.units.Link;
import org.jspecify.annotations.Nullable;

/**
 * A verbs port's rate as the tools print it, which is not its data rate: "40" is 32 Gb/s on QDR.
 *
 * @param gbps the lanes' nominal rates added up
 * @param named the width and generation, if they were printed; Ethernet ports are labelled so too
 */
public record PrintedRate(double gbps, @Nullable Link named) {
    private static final List<Integer> WIDTHS = List.of(4, 2, 1, 8, 12);
    /** Tools print a lane's nominal rate or its signalling rate, which is up to 6.25% higher. */
    private static final double SIGNALLING_ALLOWANCE = 1.07;

    public static PrintedRate of(int width, Lane lane) {
        return new PrintedRate(width * nominalGbps(lane), Link.of(width, lane));
    }

    public static boolean isWidth(int lanes) {
        return WIDTHS.contains(lanes);
    }

    /** The generation whose lanes are printed with that rate. 10 is QDR: FDR10 shares it, and is marked. */
    public static Optional<Lane> laneOf(double laneGbps) {
        return Arrays.stream(Lane.values())
                .filter(lane -> laneGbps >= nominalGbps(lane) && laneGbps < nominalGbps(lane) * SIGNALLING_ALLOWANCE)
                .findFirst()
                .map(lane -> lane == Lane.QDR && laneGbps > nominalGbps(lane) ? Lane.FDR10 : lane);
    }

    /** Up to EDR a port has four lanes; from HDR on, split cables with two are usual as well. */
    static boolean isNarrow(Link link) {
        Lane lane = link.lane();
        return lane != null && link.width() < (lane.compareTo(Lane.HDR) >= 0 ? 2 : 4);
    }

    private static double nominalGbps(Lane lane) {
        return switch (lane) {
            case SDR -> 2.5;
            case DDR -> 5;
            case QDR -> 10;
            case FDR -> 14;
            default -> lane.dataRate().toMbps() / 1000;
        };
    }

    /** The data rate; empty if no link has this rate, or if it depends on a transport that is not known. */
    Optional<Link> dataRate(@Nullable VerbsTransport transport) {
        Link ethernet = Link.of(Bandwidth.ofGbps(gbps));
        if (transport == null) {
            return onInfiniBand().filter(link -> link.rate().equals(ethernet.rate()));
        }
        return transport == VerbsTransport.INFINIBAND ? onInfiniBand() : Optional.of(ethernet);
    }

    /** Whether every InfiniBand link that is printed like this has lost lanes. */
    boolean isNarrow() {
        List<Link> candidates = candidates();
        return !candidates.isEmpty() && candidates.stream().allMatch(PrintedRate::isNarrow);
    }

    /** Links that print alike carry the same data. One is named only if no other is as usual. */
    private Optional<Link> onInfiniBand() {
        List<Link> candidates = candidates();
        if (candidates.size() < 2) {
            return candidates.stream().findFirst();
        }
        List<Link> usual = candidates.stream()
                .filter(link -> link.width() <= 4 && !isNarrow(link))
                .toList();
        return Optional.of(
                usual.size() == 1 ? usual.get(0) : Link.of(candidates.get(0).rate()));
    }

    private List<Link> candidates() {
        if (named != null) {
            return List.of(named);
        }
        List<Link> candidates = new ArrayList<>();
        for (int width : WIDTHS) {
            for (Lane lane : Lane.values()) {
                // Older versions of ibstat drop the half of 2.5.
                if (lane != Lane.FDR10 && Math.floor(width * nominalGbps(lane)) == Math.floor(gbps)) {
                    candidates.add(Link.of(width, lane));
                }
            }
        }
        return candidates;
    }
}
