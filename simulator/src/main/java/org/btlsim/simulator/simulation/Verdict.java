package org.btlsim.simulator.simulation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.striping.Connection;
import org.btlsim.simulator.striping.PmlChoice;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.timing.Bottleneck;
import org.btlsim.simulator.timing.Capacity;
import org.btlsim.simulator.timing.Throughput;
import org.btlsim.simulator.timing.Timing;
import org.btlsim.simulator.timing.Wire;
import org.btlsim.simulator.units.Size;

/** The few sentences that a reader in a hurry needs. */
final class Verdict {
    /** Above this, what is missing is the handshake, and no cause is worth naming. */
    private static final double NEARLY_ALL = 0.95;

    private final Facts facts;
    private final List<Finding> findings;

    Verdict(Facts facts, List<Finding> findings) {
        this.facts = facts;
        this.findings = findings;
    }

    List<String> paragraphs() {
        Connection connection = facts.connection();
        PmlChoice pml = connection.pml();
        if (connection.obstacle().isPresent()) {
            return List.of(
                    "The job cannot start. " + connection.obstacle().get().text());
        }
        if (!pml.isModelled()) {
            return List.of(
                    "BTL weights do not apply: " + pml.rival() + " carries this job, and btlsim does not model it.");
        }
        List<String> paragraphs = new ArrayList<>();
        if (pml.isInDoubt()) {
            paragraphs.add(
                    pml.rival() + " would probably carry this job if it is built, and BTL weights would not apply."
                            + " What follows is for --mca pml ob1.");
        }
        first(RuleId.JOB_MAY_CRASH)
                .or(() -> first(RuleId.JOB_MAY_HANG))
                .map(Finding::message)
                .ifPresent(paragraphs::add);
        paragraphs.add(connection.hasPath() ? onThroughput() : "The two ranks have no path to each other.");
        return paragraphs;
    }

    private String onThroughput() {
        Optional<Throughput> throughput = facts.trial().throughput();
        Optional<Capacity> capacity = facts.trial().timing().capacity();
        if (throughput.isEmpty() || capacity.isEmpty()) {
            String rails = facts.connection().routes().stream()
                    .map(route -> route.near().name())
                    .distinct()
                    .collect(Collectors.joining(", "));
            return "Open MPI keeps " + rails + " for this peer. There are no times, because "
                    + (facts.connection().isOnOneHost()
                            ? "the speed within a host is not modelled."
                            : "a rate is unknown.");
        }
        Size large = facts.trial().workload().large();
        double reach =
                throughput.get().rate().over(Timing.rate(large, capacity.get().idealTime(large)));
        List<Wire> wires = capacity.get().wires();
        String opening = "Large messages reach " + Numbers.wholePercent(Math.min(1, reach)) + " of what "
                + (wires.size() == 1 ? wires.get(0).near().name() : "these rails") + " can carry";
        if (reach < NEARLY_ALL) {
            return opening + ": " + cause(throughput.get().bottleneck()) + ".";
        }
        return opening
                + capacity.get().limitedBy().stream()
                        .findFirst()
                        .map(limit -> " through the " + limit + ".")
                        .orElse(".");
    }

    private String cause(Bottleneck bottleneck) {
        boolean takeTurns = facts.large().orElseThrow().rotates() && bottleneck.kind() == Bottleneck.Kind.RAIL;
        return Engines.of(facts.connection().pml())
                .shortfall(facts, findings)
                .orElse(takeTurns ? "each uses only some of the rails, which take turns" : bottleneck.cause());
    }

    private Optional<Finding> first(RuleId rule) {
        return findings.stream().filter(finding -> finding.id() == rule).findFirst();
    }
}
