package org.btlsim.simulator.fabric.pairs;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.btlsim.simulator.fabric.topology.Fabric;
import org.btlsim.simulator.fabric.topology.HostClass;
import org.btlsim.simulator.fabric.topology.PairKind;
import org.btlsim.simulator.fabric.topology.Rack;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.simulation.Engines;
import org.btlsim.simulator.striping.Connection;

/**
 * Works out each kind of pair once, however many failures are tried. Racks with subnets of their own make few kinds of
 * pair, because Open MPI asks only which addresses share a network.
 */
public final class Peerings {
    /** Up to this many classes, connecting them all takes a fraction of a second. */
    private static final int FEW_CLASSES = 20;

    private final Scenario scenario;
    private final BiFunction<Rack, Rack, PairKind> kindOf;
    private final Map<PairKind, Peering> byKind = new HashMap<>();

    public Peerings(Scenario scenario) {
        this(scenario.withoutCabling(), PairKind::of);
    }

    private Peerings(Scenario scenario, BiFunction<Rack, Rack, PairKind> kindOf) {
        this.scenario = scenario;
        this.kindOf = kindOf;
    }

    /**
     * For trying failures, each of which makes new classes. Where classes are many, hosts that differ only in their rates
     * are taken to keep the same rails.
     */
    Peerings forFailuresOf(Fabric fabric) {
        return fabric.classes().size() <= FEW_CLASSES ? this : new Peerings(scenario, PairKind::apartFromRates);
    }

    /** Connects many classes ahead of need, on all processors. One connection serves both directions. */
    void prepare(List<HostClass> classes) {
        if (classes.size() <= FEW_CLASSES) {
            return;
        }
        Map<PairKind, List<Rack>> missing = new LinkedHashMap<>();
        for (HostClass one : classes) {
            for (HostClass other : classes.subList(one.index() + 1, classes.size())) {
                List<Rack> ends = List.of(one.racks().get(0), other.racks().get(0));
                missing.putIfAbsent(kindOf.apply(ends.get(0), ends.get(1)), ends);
            }
        }
        missing.keySet().removeAll(byKind.keySet());
        missing.values().parallelStream()
                .flatMap(ends -> bothWays(ends.get(0), ends.get(1)))
                .toList()
                .forEach(entry -> byKind.putIfAbsent(entry.getKey(), entry.getValue()));
    }

    private Stream<Map.Entry<PairKind, Peering>> bothWays(Rack one, Rack other) {
        Connection there = Engines.connect(scenario, one.first(), other.last());
        return Stream.of(
                Map.entry(kindOf.apply(one, other), new Peering(scenario, there)),
                Map.entry(kindOf.apply(other, one), new Peering(scenario, there.reversed())));
    }

    /** Needs two hosts, if both racks are one. */
    Peering of(Rack sender, Rack receiver) {
        return byKind.computeIfAbsent(
                kindOf.apply(sender, receiver),
                unused -> new Peering(scenario, Engines.connect(scenario, sender.first(), receiver.last())));
    }

    /** Of hosts in different subnets, if either class spans many: nearly all of its pairs are such. */
    Peering of(HostClass sender, HostClass receiver) {
        Rack near = sender.racks().get(0);
        Rack far = receiver.racks().get(receiver.racks().size() - 1);
        return sender.isRouted()
                ? of(furthest(sender, far), far)
                : of(near, receiver.isRouted() ? furthest(receiver, near) : far);
    }

    private static Rack furthest(HostClass hosts, Rack from) {
        return Collections.min(
                hosts.racks(),
                Comparator.comparingInt(rack -> rack.networksSharedWith(from).cardinality()));
    }
}
