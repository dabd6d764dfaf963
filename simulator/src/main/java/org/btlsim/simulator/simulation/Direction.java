package org.btlsim.simulator.simulation;

import java.util.ArrayList;
import java.util.List;
import org.btlsim.simulator.engine.Engine;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.engine.RailRule;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.striping.Split;
import org.btlsim.simulator.text.Listing;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.timing.Bottleneck;
import org.btlsim.simulator.timing.Capacity;
import org.btlsim.simulator.timing.Throughput;
import org.btlsim.simulator.timing.Timing;
import org.btlsim.simulator.tuning.Trial;
import org.btlsim.simulator.units.Size;

/** One direction between the two ranks, with what the rules found on it. */
record Direction(Facts facts, List<Finding> findings) {
    /** Above this, what is missing is the handshake, and no cause is worth naming. */
    private static final double NEARLY_ALL = 0.95;

    /** By the rules of its engine and those of all. The splits are those to be checked for hazards. */
    static Direction judged(Trial trial, List<Split> splits) {
        Engine engine = Engines.of(trial.connection().pml());
        Facts facts = new Facts(trial, engine.moves(), splits);
        List<RailRule> rules = new ArrayList<>(
                List.of(new JobCannotStart(), new BtlsBypassed(), new UcxVariableFaults(), new UcxNotUsed()));
        rules.addAll(engine.rules());
        rules.addAll(List.of(
                new SharedSubnet(),
                new IdleRail(),
                new SettingIgnored(),
                new ReservedRailInUse(),
                new BondedPort(),
                new HardwareLimits(),
                new KernelTcp(),
                new Assumptions()));
        return new Direction(
                facts,
                rules.stream().flatMap(rule -> rule.check(facts).stream()).toList());
    }

    /** Such as "from a to b". */
    String name() {
        return facts.connection().direction();
    }

    boolean isTimed() {
        return facts.trial().throughput().isPresent()
                && facts.trial().timing().capacity().isPresent();
    }

    /** The part of the rails' ideal rate that large messages get. This and what follows need {@link #isTimed}. */
    double reach() {
        Size large = facts.trial().workload().large();
        return Math.min(
                1, throughput().rate().over(Timing.rate(large, capacity().idealTime(large))));
    }

    boolean fallsShort() {
        return reach() < NEARLY_ALL;
    }

    /** Such as "reach 50% of what these rails can carry: why". */
    String reachClause() {
        List<String> rails = capacity().wires().stream()
                .map(wire -> wire.near().name())
                .distinct()
                .toList();
        String opening = "reach " + Numbers.wholePercent(reach()) + " of what "
                + (rails.size() == 1 ? rails.get(0) : "these rails") + " can carry";
        if (fallsShort()) {
            return opening + ": " + cause();
        }
        return opening
                + capacity().limitedBy().stream()
                        .findFirst()
                        .map(limit -> " through the " + limit)
                        .orElse("");
    }

    /** Such as "go at 9405 Mb/s over eth0". */
    String rateClause() {
        return "go at " + throughput().rate() + " over "
                + Listing.and(facts.trial().railsInUse());
    }

    private String cause() {
        Bottleneck bottleneck = throughput().bottleneck();
        if (bottleneck.kind() == Bottleneck.Kind.ROUTE) {
            return bottleneck.cause();
        }
        boolean takeTurns = facts.large().orElseThrow().rotates() && bottleneck.kind() == Bottleneck.Kind.RAIL;
        return Engines.of(facts.connection().pml())
                .shortfall(facts, findings)
                .orElse(takeTurns ? "each uses only some of the rails, which take turns" : bottleneck.cause());
    }

    private Throughput throughput() {
        return facts.trial().throughput().orElseThrow();
    }

    private Capacity capacity() {
        return facts.trial().timing().capacity().orElseThrow();
    }
}
