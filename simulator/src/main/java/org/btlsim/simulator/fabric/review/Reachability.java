package org.btlsim.simulator.fabric.review;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.btlsim.simulator.fabric.structure.Islands;
import org.btlsim.simulator.fabric.topology.Fabric;
import org.btlsim.simulator.fabric.topology.HostClass;

/** Which pairs of hosts the cables leave without the paths that Open MPI counts on. */
final class Reachability {
    /** What Open MPI does to and from the hosts of a class that share those networks with a site. */
    private record Ways(HostClass peers, BitSet shared, Peering there, Peering back) {}

    private final PairSet withoutBtl;
    private final PairSet withoutPath;
    private final PairSet stalled;
    private final Map<String, PairSet> stalledByRail = new TreeMap<>();
    private final long[][] cutOffByClass;
    private final List<Site> sites;

    Reachability(Fabric fabric, Islands islands, Peerings peerings) {
        sites = Site.of(fabric, islands);
        withoutBtl = new PairSet(sites);
        withoutPath = new PairSet(sites);
        stalled = new PairSet(sites);
        cutOffByClass = new long[fabric.classes().size()][fabric.classes().size()];
        for (Site one : sites) {
            judge(one, sites.subList(one.index(), sites.size()), peerings);
        }
    }

    /** Nearly every site is like the one before it, which spares millions of look-ups where each rack has its subnet. */
    private void judge(Site one, List<Site> others, Peerings peerings) {
        Ways ways = null;
        for (Site other : others) {
            if (one.pairsWith(other) == 0) {
                continue;
            }
            BitSet shared = one.first().networksSharedWith(other.last());
            if (ways == null
                    || ways.peers() != other.hostClass()
                    || !ways.shared().equals(shared)) {
                ways = new Ways(
                        other.hostClass(),
                        shared,
                        peerings.of(one.first(), other.last()),
                        peerings.of(other.first(), one.last()));
            }
            if (!works(one, other, ways.there(), ways.back())) {
                cutOffByClass[one.hostClass().index()][other.hostClass().index()] += one.pairsWith(other);
            }
        }
    }

    /** Files the pair under its fault, if it has one. */
    private boolean works(Site one, Site other, Peering there, Peering back) {
        int pathsThere = paths(one, other, there);
        int pathsBack = paths(other, one, back);
        if (there.strands().isEmpty() || back.strands().isEmpty()) {
            withoutBtl.add(one, other);
        } else if (pathsThere == 0 || pathsBack == 0) {
            withoutPath.add(one, other);
        } else if (there.isStriped()
                && (pathsThere < there.strands().size()
                        || pathsBack < back.strands().size())) {
            stalled.add(one, other);
            fileByRail(one, other, there);
            fileByRail(other, one, back);
        } else {
            return true;
        }
        return false;
    }

    private static int paths(Site sender, Site receiver, Peering peering) {
        int paths = 0;
        for (Strand strand : peering.strands()) {
            paths += sender.hasPath(strand, receiver) ? 1 : 0;
        }
        return paths;
    }

    private void fileByRail(Site sender, Site receiver, Peering peering) {
        for (Strand strand : peering.strands()) {
            if (!sender.hasPath(strand, receiver)) {
                String rail =
                        sender.hostClass().rails().get(strand.senderRail()).name();
                stalledByRail
                        .computeIfAbsent(rail, unused -> new PairSet(sites))
                        .add(sender, receiver);
            }
        }
    }

    /** Pairs for which Open MPI keeps no rail. */
    PairSet withoutBtl() {
        return withoutBtl;
    }

    /** Pairs for which none of the rails that Open MPI keeps has a path. */
    PairSet withoutPath() {
        return withoutPath;
    }

    /** By rail, the pairs for which Open MPI keeps it though it has no path, while another has. */
    Map<String, PairSet> stalledByRail() {
        return stalledByRail;
    }

    /** What it takes to work this out grows with the square of their number. */
    int siteCount() {
        return sites.size();
    }

    long unreachablePairs() {
        return withoutBtl.count() + withoutPath.count();
    }

    long stalledPairs() {
        return stalled.count();
    }

    /** Unreachable or stalled, between two classes. */
    long cutOffPairs(HostClass one, HostClass other) {
        return cutOffByClass[Math.min(one.index(), other.index())][Math.max(one.index(), other.index())];
    }
}
