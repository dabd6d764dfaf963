package org.btlsim.simulator.fabric.review;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.btlsim.simulator.fabric.topology.Cable;
import org.btlsim.simulator.fabric.topology.HostClass;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.striping.Connection;
import org.btlsim.simulator.units.Bandwidth;
import org.jspecify.annotations.Nullable;

/** What Open MPI does from any host of one class to any of another, or of the same. */
public final class ClassPair {
    private final HostClass sender;
    private final HostClass receiver;
    private final Peering peering;
    private final long cutOffPairs;

    ClassPair(HostClass sender, HostClass receiver, Peering peering, long cutOffPairs) {
        this.sender = sender;
        this.receiver = receiver;
        this.peering = peering;
        this.cutOffPairs = cutOffPairs;
    }

    public HostClass sender() {
        return sender;
    }

    public HostClass receiver() {
        return receiver;
    }

    public Connection connection() {
        return peering.connection();
    }

    /** Empty if Open MPI finds no rail between them. */
    public List<Strand> strands() {
        return peering.strands();
    }

    public Rail near(Strand strand) {
        return sender.rails().get(strand.senderRail());
    }

    public Rail far(Strand strand) {
        return receiver.rails().get(strand.receiverRail());
    }

    /** The sender's rails that Open MPI leaves out. */
    public List<Rail> idleRails() {
        return sender.rails().stream()
                .filter(rail -> strands().stream()
                        .noneMatch(strand -> near(strand).name().equals(rail.name())))
                .toList();
    }

    /** Empty also under another PML than ob1. */
    public Set<String> btls() {
        Set<String> btls = new TreeSet<>();
        if (peering.isStriped()) {
            strands().forEach(strand -> btls.add(near(strand).btl()));
        }
        return btls;
    }

    /** Of large messages, when no switch limits them; null if it is unknown or no pair of their hosts works. */
    public @Nullable Bandwidth throughput() {
        return cutOffPairs == hostPairs() ? null : peering.throughput();
    }

    /** The unordered pairs of hosts that it stands for. */
    public long hostPairs() {
        return sender == receiver
                ? (long) sender.size() * (sender.size() - 1) / 2
                : (long) sender.size() * receiver.size();
    }

    /** Those of its pairs that are unreachable or stalled. */
    public long cutOffPairs() {
        return cutOffPairs;
    }

    Peering peering() {
        return peering;
    }

    /** In bytes per second, at the slower end; NaN if unknown. */
    double portRate(Strand strand) {
        return Math.min(
                Cable.bytesPerSecond(near(strand).link()),
                Cable.bytesPerSecond(far(strand).link()));
    }
}
