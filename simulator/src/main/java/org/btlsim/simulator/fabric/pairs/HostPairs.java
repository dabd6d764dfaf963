package org.btlsim.simulator.fabric.pairs;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.btlsim.simulator.fabric.topology.Fabric;
import org.btlsim.simulator.fabric.topology.HostClass;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.finding.Severity;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.simulation.Engines;
import org.btlsim.simulator.simulation.Query;
import org.btlsim.simulator.simulation.Simulation;
import org.btlsim.simulator.simulation.Tuning;
import org.btlsim.simulator.tuning.Trial;
import org.btlsim.simulator.tuning.Workload;

/** A pair of hosts for each two classes. A job may span any of them, so the first two hosts do not speak for all. */
public final class HostPairs {
    /** Every fix is tried on every pair. */
    private static final int MOST_CLASSES = 8;

    private record Ends(HostClass one, HostClass other) {
        String from() {
            return one.first().name();
        }

        String to() {
            return other.names().get(other.size() - 1);
        }

        boolean standsFor(String sender, String receiver) {
            return one.names().contains(sender) && other.names().contains(receiver);
        }
    }

    private final List<Ends> pairs = new ArrayList<>();
    private final int classCount;

    public HostPairs(Scenario hardware) {
        List<HostClass> classes = hardware.hostCount() > 2 && hardware.groups().size() > 1
                ? Fabric.of(hardware.withoutCabling()).classes()
                : List.of();
        classCount = classes.size();
        List<HostClass> judged = classes.stream().limit(MOST_CLASSES).toList();
        for (HostClass one : judged) {
            for (HostClass other : judged.subList(one.index(), judged.size())) {
                if (one != other || one.size() > 1) {
                    pairs.add(new Ends(one, other));
                }
            }
        }
    }

    /** The first with the gravest finding. A simulation judges both directions. */
    public Simulation worst(Scenario withSettings) {
        return Collections.min(
                Stream.concat(
                                Stream.of(Query.sweep()),
                                pairs.stream().map(ends -> Query.sweep().between(ends.from(), ends.to())))
                        .map(query -> Simulation.of(withSettings, query))
                        .toList(),
                Comparator.comparing(HostPairs::gravest));
    }

    private static Severity gravest(Simulation simulation) {
        return simulation.findings().isEmpty()
                ? Severity.NOTE
                : simulation.findings().get(0).severity();
    }

    /** The worst that the advice for two hosts does to hosts of other classes, in a sentence; empty if that is nothing. */
    public Optional<String> harmOf(Tuning tuning) {
        Map<String, String> settings = tuning.fix().all();
        Workload job = tuning.before().trial().workload();
        String sender = tuning.before().connection().from();
        String receiver = tuning.before().connection().to();
        Map<String, Harm> harms = new LinkedHashMap<>();
        for (Ends ends : pairs) {
            if (!settings.isEmpty() && !ends.standsFor(sender, receiver) && !ends.standsFor(receiver, sender)) {
                Scenario scenario = job.scenario();
                Trial there = Engines.workload(
                                scenario,
                                scenario.host(ends.from()),
                                scenario.host(ends.to()),
                                job.datatype(),
                                job.large())
                        .tryWith(Map.of());
                Stream.concat(Stream.of(there), there.wayBack().stream())
                        .forEach(trial -> Harm.to(trial, settings)
                                .ifPresent(harm -> harms.put(trial.connection().direction(), harm)));
            }
        }
        return harms.entrySet().stream()
                .max(Comparator.comparingDouble(entry -> entry.getValue().loss()))
                .map(worst -> "Keep these settings to jobs on hosts like " + sender + " and " + receiver
                        + ": they would " + worst.getValue().effect() + " " + worst.getKey() + ".");
    }

    /** Empty if any two hosts speak for all. */
    public Optional<String> scopeOfTuning() {
        return pairs.size() < 2
                ? Optional.empty()
                : Optional.of("Only one pair of hosts was tuned, and the hosts fall into " + classCount + " classes"
                        + (classCount > MOST_CLASSES
                                ? ", of which any settings were tried on the first " + MOST_CLASSES
                                : "")
                        + ". btlsim fabric reviews them all.");
    }

    public Optional<Finding> leftOut() {
        return classCount <= MOST_CLASSES
                ? Optional.empty()
                : Optional.of(Finding.note(
                                RuleId.PAIRS_SAMPLED,
                                "The hosts fall into " + classCount + " classes, and only pairs of the first "
                                        + MOST_CLASSES + " were simulated.")
                        .withAdvice("review them all with btlsim fabric"));
    }
}
