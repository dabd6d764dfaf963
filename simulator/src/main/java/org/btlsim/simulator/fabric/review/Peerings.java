package org.btlsim.simulator.fabric.review;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.btlsim.simulator.fabric.topology.HostClass;
import org.btlsim.simulator.scenario.Scenario;

/** Works out each pair of classes once, however many failures are tried. */
final class Peerings {
    private final Scenario scenario;
    private final Map<List<String>, Peering> known = new HashMap<>();

    Peerings(Scenario scenario) {
        this.scenario = scenario;
    }

    /** Needs two hosts, if both classes are one. */
    Peering of(HostClass sender, HostClass receiver) {
        return known.computeIfAbsent(
                List.of(sender.kind(), receiver.kind()),
                unused -> new Peering(scenario, sender.first(), receiver.last()));
    }
}
