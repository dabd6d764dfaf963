package org.btlsim.simulator.fabric.traffic;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.btlsim.simulator.fabric.topology.Fabric;
import org.btlsim.simulator.fabric.topology.HostClass;
import org.btlsim.simulator.fabric.topology.Rack;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.striping.Connection;
import org.jspecify.annotations.Nullable;

/** The messages between classes of hosts. Each kind of pair is connected once, and splits each size once. */
final class Messages {
    private final Scenario scenario;
    private final Placement placement;
    private final boolean ideal;
    private final List<Limits> limitsByClass = new ArrayList<>();
    private final @Nullable Splitter[] @Nullable [] bySenderAndReceiver;
    private final Map<List<Object>, Splitter> byLikeness = new LinkedHashMap<>();

    Messages(Fabric fabric, Placement placement, boolean ideal) {
        this.placement = placement;
        this.scenario = fabric.scenario();
        this.ideal = ideal;
        this.bySenderAndReceiver = new Splitter[fabric.classes().size()][];
        for (HostClass hosts : fabric.classes()) {
            limitsByClass.add(
                    ideal
                            ? Limits.ideal(hosts)
                            : Limits.real(
                                    hosts,
                                    scenario.configurationOf(hosts.first().group())));
        }
    }

    Limits limitsOf(HostClass hosts) {
        return limitsByClass.get(hosts.index());
    }

    /** From one working host to another. */
    Message between(int from, int to, long bytes) {
        HostClass sender = placement.hostClass(from);
        HostClass receiver = placement.hostClass(to);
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
        return splitter.message(bytes);
    }

    private Splitter splitter(int from, int to) {
        Rack near = placement.rack(from);
        Rack far = placement.rack(to);
        return byLikeness.computeIfAbsent(
                near.likenessTo(far),
                unused -> new Splitter(
                        Connection.between(scenario, near.first(), far.last()),
                        limitsOf(placement.hostClass(from)),
                        limitsOf(placement.hostClass(to)),
                        ideal));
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
