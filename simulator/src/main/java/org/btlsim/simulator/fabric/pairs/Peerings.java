package org.btlsim.simulator.fabric.pairs;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import org.btlsim.simulator.fabric.topology.HostClass;
import org.btlsim.simulator.fabric.topology.PairKind;
import org.btlsim.simulator.fabric.topology.Rack;
import org.btlsim.simulator.scenario.Scenario;

/**
 * Works out each kind of pair once, however many failures are tried. Racks with subnets of their own make few kinds of
 * pair, because Open MPI asks only which addresses share a network.
 */
public final class Peerings {
    private final Scenario scenario;
    private final Map<PairKind, Peering> byLikeness = new HashMap<>();

    public Peerings(Scenario scenario) {
        this.scenario = scenario;
    }

    /** Needs two hosts, if both racks are one. */
    Peering of(Rack sender, Rack receiver) {
        return byLikeness.computeIfAbsent(
                PairKind.of(sender, receiver), unused -> new Peering(scenario, sender.first(), receiver.last()));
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
