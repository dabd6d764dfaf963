package org.btlsim.simulator.fabric.traffic;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.btlsim.simulator.fabric.topology.Fabric;
import org.btlsim.simulator.fabric.topology.HostClass;
import org.btlsim.simulator.fabric.topology.PairKind;
import org.btlsim.simulator.fabric.topology.Rack;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.release.Pml;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.simulation.Engines;
import org.jspecify.annotations.Nullable;

/** The messages between classes of hosts. Each kind of pair is connected once, and splits each size once. */
final class Splitters {
    private final Scenario scenario;
    private final HostLocations locations;
    private final boolean ideal;
    private final List<RailLimits> limitsByClass = new ArrayList<>();
    private final @Nullable Splitter[] @Nullable [] bySenderAndReceiver;
    private final Map<PairKind, Splitter> byLikeness = new LinkedHashMap<>();

    Splitters(Fabric fabric, HostLocations locations, boolean ideal) {
        this.locations = locations;
        this.scenario = fabric.scenario().withoutCabling();
        this.ideal = ideal;
        this.bySenderAndReceiver = new Splitter[fabric.classes().size()][];
        for (HostClass hosts : fabric.classes()) {
            limitsByClass.add(ideal ? RailLimits.ideal(hosts) : RailLimits.real(hosts, scenario));
        }
    }

    RailLimits limitsOf(int host) {
        return limitsByClass.get(locations.hostClass(host).index());
    }

    /** From one working host to another. */
    SplitMessage between(int from, int to, long bytes, long count) {
        HostClass sender = locations.hostClass(from);
        HostClass receiver = locations.hostClass(to);
        @Nullable Splitter[] byReceiver = bySenderAndReceiver[sender.index()];
        if (byReceiver == null) {
            byReceiver = new Splitter[bySenderAndReceiver.length];
            bySenderAndReceiver[sender.index()] = byReceiver;
        }
        Splitter splitter = byReceiver[receiver.index()];
        if (splitter == null || sender.isRouted() || receiver.isRouted()) {
            splitter = splitter(from, to);
            byReceiver[receiver.index()] = splitter;
        }
        return splitter.message(bytes, count);
    }

    private Splitter splitter(int from, int to) {
        Rack near = locations.rack(from);
        Rack far = locations.rack(to);
        return byLikeness.computeIfAbsent(
                PairKind.of(near, far),
                unused -> new Splitter(
                        Engines.connect(scenario, near.first(), far.last()), limitsOf(from), limitsOf(to), ideal));
    }

    /** Of the pairs that sent. */
    List<Pml> engines() {
        return byLikeness.values().stream().map(Splitter::engine).toList();
    }

    boolean railsTakeTurns() {
        return byLikeness.values().stream().anyMatch(Splitter::railsTakeTurns);
    }

    /** The first of each rule. */
    List<Finding> findings() {
        Map<RuleId, Finding> byRule = new LinkedHashMap<>();
        for (Splitter splitter : byLikeness.values()) {
            for (Finding finding : splitter.findings()) {
                byRule.putIfAbsent(finding.id(), finding);
            }
        }
        return List.copyOf(byRule.values());
    }
}
