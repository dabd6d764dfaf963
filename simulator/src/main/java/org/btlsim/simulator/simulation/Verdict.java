package org.btlsim.simulator.simulation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.striping.Connection;
import org.btlsim.simulator.striping.PmlChoice;
import org.btlsim.simulator.striping.Protocol;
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
        if (pml.outcome() == PmlChoice.Outcome.RIVAL) {
            return List.of(
                    "BTL weights do not apply: " + pml.rival() + " carries this job, and btlsim does not model it.");
        }
        List<String> paragraphs = new ArrayList<>();
        if (pml.outcome() == PmlChoice.Outcome.PROBABLY_RIVAL) {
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
            String rails = facts.connection().sender().send().stream()
                    .map(entry -> entry.channel().near().name())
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
        List<Claim> slips = UnitMismatch.mismatched(facts);
        Optional<String> misweighed =
                railOf(RuleId.WEIGHT_MISMATCH).map(rail -> "the weight of " + rail + " does not suit its link");
        if (!slips.isEmpty() && new Imbalance(facts).loss() > 0.01) {
            return UnitMismatch.subject(facts, slips.get(0)) + " "
                    + slips.get(0).slip()
                    + misweighed.map(clause -> ", and " + clause).orElse("");
        }
        if (facts.large().orElseThrow().cycle().get(0).protocol() == Protocol.RGET
                && facts.connection().sender().send().size() > 1) {
            return "each goes by RGET over one rail";
        }
        return railOf(RuleId.RAIL_EXCLUDED_BY_LATENCY)
                .map(rail -> rail + " is left out for its latency")
                .or(() -> misweighed)
                .or(() -> railOf(RuleId.RAIL_NOT_STRIPED).map(rail -> rail + " carries none of them"))
                .orElseGet(() -> byBottleneck(bottleneck));
    }

    private String byBottleneck(Bottleneck bottleneck) {
        if (facts.large().orElseThrow().rotates() && bottleneck.kind() == Bottleneck.Kind.RAIL) {
            return "each uses only some of the rails, which take turns";
        }
        return switch (bottleneck.kind()) {
            case RAIL -> bottleneck.name() + " gets more than its share";
            case LATENCY -> "the handshakes take most of the time";
            case PUT_SLOTS -> "some puts wait for others to finish";
            case FRAGMENT_TURNS -> "the faster rails wait for the fragments of " + bottleneck.name();
            case SHARED_WIRE, BUS -> "the " + bottleneck + " is full first";
        };
    }

    private Optional<String> railOf(RuleId rule) {
        return first(rule).flatMap(Finding::rail);
    }

    private Optional<Finding> first(RuleId rule) {
        return findings.stream().filter(finding -> finding.id() == rule).findFirst();
    }
}
