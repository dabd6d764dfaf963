package org.btlsim.simulator.fabric.pairs;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.btlsim.simulator.fabric.topology.Cable;
import org.btlsim.simulator.fabric.topology.HostClass;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.striping.Evidence;
import org.btlsim.simulator.striping.PmlChoice;
import org.btlsim.simulator.units.Bandwidth;
import org.jspecify.annotations.Nullable;

/**
 * What Open MPI does from any host of one class to any of another, or of the same.
 *
 * @param cutOffPairs those of its pairs that are unreachable or stalled
 */
public record ClassPair(HostClass sender, HostClass receiver, Peering peering, long cutOffPairs) {

    public PmlChoice pml() {
        return peering.pml;
    }

    /** Whether splits like these were compared with real jobs. */
    public Evidence evidence() {
        return peering.evidence;
    }

    /** Empty if Open MPI finds no rail between them. */
    public List<RailPair> railPairs() {
        return peering.railPairs;
    }

    public Rail near(RailPair railPair) {
        return sender.rails().get(railPair.senderRail());
    }

    public Rail far(RailPair railPair) {
        return receiver.rails().get(railPair.receiverRail());
    }

    /** The sender's rails that Open MPI leaves out. */
    public List<Rail> idleRails() {
        return sender.rails().stream()
                .filter(rail -> railPairs().stream()
                        .noneMatch(railPair -> near(railPair).name().equals(rail.name())))
                .toList();
    }

    /** What carries its messages: BTLs, or under UCX the kinds of port. Empty under a PML that is not modelled. */
    public Set<String> btls() {
        Set<String> btls = new TreeSet<>();
        if (pml().isModelled()) {
            railPairs().forEach(railPair -> btls.add(transportOf(near(railPair))));
        }
        return btls;
    }

    private String transportOf(Rail rail) {
        return !pml().usesBtls() && rail.isRdma() ? rail.layer().label() : rail.btl();
    }

    /** Of large messages, when no switch limits them; null if it is unknown or no pair of their hosts works. */
    public @Nullable Bandwidth throughput() {
        return cutOffPairs == hostPairs() ? null : peering.throughput;
    }

    /** The same with all ranks of one host streaming to those of another. */
    public @Nullable Bandwidth allRanksThroughput() {
        return cutOffPairs == hostPairs() ? null : peering.allRanks;
    }

    /** The throughput over what the rails could carry; 0 if either is unknown. */
    public double efficiency() {
        return peering.efficiency;
    }

    /** The unordered pairs of hosts that it stands for. */
    public long hostPairs() {
        return sender == receiver
                ? (long) sender.size() * (sender.size() - 1) / 2
                : (long) sender.size() * receiver.size();
    }

    /** In bytes per second, at the slower end; NaN if unknown. */
    public double portRate(RailPair railPair) {
        return Math.min(
                Cable.bytesPerSecond(near(railPair).link()),
                Cable.bytesPerSecond(far(railPair).link()));
    }
}
