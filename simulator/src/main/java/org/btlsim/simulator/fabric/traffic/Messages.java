package org.btlsim.simulator.fabric.traffic;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.btlsim.simulator.fabric.topology.Fabric;
import org.btlsim.simulator.fabric.topology.HostClass;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.striping.Connection;
import org.jspecify.annotations.Nullable;

/** The messages between classes of hosts. Each pair of classes is connected once, and splits each size once. */
final class Messages {
    private final Scenario scenario;
    private final boolean ideal;
    private final List<Limits> limitsByClass = new ArrayList<>();
    private final @Nullable Splitter[] @Nullable [] bySenderAndReceiver;
    private final List<Splitter> splitters = new ArrayList<>();

    Messages(Fabric fabric, boolean ideal) {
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

    /** From one host to another. */
    Message between(HostClass sender, HostClass receiver, long bytes) {
        @Nullable Splitter[] byReceiver = bySenderAndReceiver[sender.index()];
        if (byReceiver == null) {
            byReceiver = new Splitter[bySenderAndReceiver.length];
            bySenderAndReceiver[sender.index()] = byReceiver;
        }
        Splitter splitter = byReceiver[receiver.index()];
        if (splitter == null) {
            splitter = new Splitter(
                    Connection.between(scenario, sender.first(), receiver.last()),
                    limitsOf(sender),
                    limitsOf(receiver),
                    ideal);
            byReceiver[receiver.index()] = splitter;
            splitters.add(splitter);
        }
        return splitter.message(bytes);
    }

    /** The first of each rule. */
    List<Finding> findings() {
        Map<String, Finding> byRule = new LinkedHashMap<>();
        for (Splitter splitter : splitters) {
            for (Finding finding : splitter.findings()) {
                byRule.putIfAbsent(finding.rule(), finding);
            }
        }
        return List.copyOf(byRule.values());
    }
}
