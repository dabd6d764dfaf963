package org.btlsim.simulator.fabric.pairs;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.btlsim.simulator.fabric.structure.Islands;
import org.btlsim.simulator.fabric.topology.Fabric;
import org.btlsim.simulator.fabric.topology.HostClass;

/** Which pairs of hosts the cables leave without the paths that Open MPI counts on. */
public final class Reachability {
    /** What Open MPI does to and from the hosts of a class that share those networks with a group. */
    private record BothDirections(HostClass peers, BitSet shared, Peering there, Peering back) {}

    private final PairSet withoutBtl;
    private final PairSet withoutPath;
    private final PairSet stalled;
    private final Map<String, PairSet> stalledByRail = new TreeMap<>();
    private final long[][] cutOffByClass;
    private final List<ReachGroup> groups;
    private long reservedOnly;

    Reachability(Fabric fabric, Islands islands, Peerings peerings) {
        groups = ReachGroup.of(fabric, islands);
        withoutBtl = new PairSet(groups);
        withoutPath = new PairSet(groups);
        stalled = new PairSet(groups);
        cutOffByClass = new long[fabric.classes().size()][fabric.classes().size()];
        for (ReachGroup one : groups) {
            judge(one, groups.subList(one.index(), groups.size()), peerings);
        }
    }

    /** Nearly every group is like the one before it, which spares millions of look-ups where each rack has its subnet. */
    private void judge(ReachGroup one, List<ReachGroup> others, Peerings peerings) {
        BothDirections directions = null;
        for (ReachGroup other : others) {
            if (one.pairsWith(other) == 0) {
                continue;
            }
            BitSet shared = one.first().networksSharedWith(other.last());
            if (directions == null
                    || directions.peers() != other.hostClass()
                    || !directions.shared().equals(shared)) {
                directions = new BothDirections(
                        other.hostClass(),
                        shared,
                        peerings.of(one.first(), other.last()),
                        peerings.of(other.first(), one.last()));
            }
            if (!works(one, other, directions.there(), directions.back())) {
                cutOffByClass[one.hostClass().index()][other.hostClass().index()] += one.pairsWith(other);
            }
        }
    }

    /** Files the pair under its fault, if it has one. */
    private boolean works(ReachGroup one, ReachGroup other, Peering there, Peering back) {
        int pathsThere = paths(one, other, there);
        int pathsBack = paths(other, one, back);
        boolean lacksSome = pathsThere < there.railPairs.size() || pathsBack < back.railPairs.size();
        if (there.railPairs.isEmpty() || back.railPairs.isEmpty()) {
            withoutBtl.add(one, other);
        } else if (pathsThere == 0 || pathsBack == 0) {
            withoutPath.add(one, other);
        } else if (lacksSome && there.pml.isModelled()) {
            // A modelled engine needs a path on every pair of rails that it keeps.
            stalled.add(one, other);
            fileByRail(one, other, there);
            fileByRail(other, one, back);
        } else {
            reservedOnly += there.hasOnlyReservedRails() ? one.pairsWith(other) : 0;
            return true;
        }
        return false;
    }

    private static int paths(ReachGroup sender, ReachGroup receiver, Peering peering) {
        int paths = 0;
        for (RailPair railPair : peering.railPairs) {
            paths += sender.hasPath(railPair, receiver) ? 1 : 0;
        }
        return paths;
    }

    private void fileByRail(ReachGroup sender, ReachGroup receiver, Peering peering) {
        for (RailPair railPair : peering.railPairs) {
            if (!sender.hasPath(railPair, receiver)) {
                String rail =
                        sender.hostClass().rails().get(railPair.senderRail()).name();
                stalledByRail
                        .computeIfAbsent(rail, unused -> new PairSet(groups))
                        .add(sender, receiver);
            }
        }
    }

    /** Pairs for which Open MPI keeps no rail. */
    public PairSet withoutBtl() {
        return withoutBtl;
    }

    /** Pairs for which none of the rails that Open MPI keeps has a path. */
    public PairSet withoutPath() {
        return withoutPath;
    }

    /** By rail, the pairs for which Open MPI keeps it though it has no path, while another has. */
    public Map<String, PairSet> stalledByRail() {
        return stalledByRail;
    }

    /** What it takes to work this out grows with the square of their number. */
    int groupCount() {
        return groups.size();
    }

    /** Pairs that no rail of Open MPI's choice joins. */
    public long unreachablePairs() {
        return withoutBtl.count() + withoutPath.count();
    }

    /** Pairs that some of the rails of Open MPI's choice join, but not all. */
    public long stalledPairs() {
        return stalled.count();
    }

    /** Pairs that are unreachable or stalled, or that work only over rails for management or storage. */
    long impairedPairs() {
        return unreachablePairs() + stalledPairs() + reservedOnly;
    }

    /** Unreachable or stalled, between two classes. */
    long cutOffPairs(HostClass one, HostClass other) {
        return cutOffByClass[Math.min(one.index(), other.index())][Math.max(one.index(), other.index())];
    }
}
