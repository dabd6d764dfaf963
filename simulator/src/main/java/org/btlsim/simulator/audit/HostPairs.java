package org.btlsim.simulator.audit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.btlsim.simulator.fabric.topology.Fabric;
import org.btlsim.simulator.fabric.topology.HostClass;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.finding.Severity;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.simulation.Query;
import org.btlsim.simulator.simulation.Simulation;

/** A pair of hosts for each two classes. A job may span any of them, so the first two hosts do not speak for all. */
final class HostPairs {
    /** Every fix is tried on every pair. */
    private static final int MOST_CLASSES = 8;

    private final List<Query> queries = new ArrayList<>(List.of(Query.sweep()));
    private final int classCount;

    HostPairs(Scenario hardware) {
        List<HostClass> classes = hardware.hostCount() > 2 && hardware.groups().size() > 1
                ? Fabric.of(hardware.withoutCabling()).classes()
                : List.of();
        classCount = classes.size();
        List<HostClass> judged = classes.stream().limit(MOST_CLASSES).toList();
        for (HostClass one : judged) {
            for (HostClass other : judged.subList(one.index(), judged.size())) {
                if (one != other || one.size() > 1) {
                    queries.add(Query.sweep()
                            .between(one.first().name(), other.names().get(other.size() - 1)));
                }
            }
        }
    }

    /** The first with the gravest finding. A simulation judges both directions. */
    Simulation worst(Scenario withSettings) {
        return Collections.min(
                queries.stream()
                        .map(query -> Simulation.of(withSettings, query))
                        .toList(),
                Comparator.comparing(HostPairs::gravest));
    }

    private static Severity gravest(Simulation simulation) {
        return simulation.findings().isEmpty()
                ? Severity.NOTE
                : simulation.findings().get(0).severity();
    }

    Optional<Finding> leftOut() {
        return classCount <= MOST_CLASSES
                ? Optional.empty()
                : Optional.of(Finding.note(
                                RuleId.PAIRS_SAMPLED,
                                "The hosts fall into " + classCount + " classes, and only pairs of the first "
                                        + MOST_CLASSES + " were simulated.")
                        .withAdvice("review them all with btlsim fabric"));
    }
}
