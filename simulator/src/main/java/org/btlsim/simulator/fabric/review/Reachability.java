package org.btlsim.simulator.fabric.review;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.btlsim.simulator.fabric.structure.Islands;
import org.btlsim.simulator.fabric.topology.Fabric;
import org.btlsim.simulator.fabric.topology.HostClass;

/** Which pairs of hosts the cables leave without the paths that Open MPI counts on. */
final class Reachability {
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
        Map<HostClass, List<Site>> byClass = sites.stream().collect(Collectors.groupingBy(Site::hostClass));
        for (HostClass one : fabric.classes()) {
            for (HostClass other :
                    fabric.classes().subList(one.index(), fabric.classes().size())) {
                if (one != other || one.size() > 1) {
                    judge(
                            requireNonNull(byClass.get(one)),
                            requireNonNull(byClass.get(other)),
                            peerings.of(one, other),
                            peerings.of(other, one));
                }
            }
        }
    }

    private void judge(List<Site> ones, List<Site> others, Peering there, Peering back) {
        for (Site one : ones) {
            for (Site other : others) {
                if (one.index() <= other.index() && one.pairsWith(other) > 0 && !works(one, other, there, back)) {
                    cutOffByClass[one.hostClass().index()][other.hostClass().index()] += one.pairsWith(other);
                }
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
