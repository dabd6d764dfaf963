package org.btlsim.simulator.fabric.pairs;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.btlsim.simulator.fabric.topology.HostClass;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.memory.MemoryBudget;
import org.btlsim.simulator.scenario.Host;
import org.btlsim.simulator.scenario.HostGroup;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.simulation.Engines;
import org.btlsim.simulator.simulation.Query;
import org.btlsim.simulator.simulation.Simulation;
import org.btlsim.simulator.simulation.Sweep;
import org.btlsim.simulator.striping.Connection;
import org.btlsim.simulator.striping.Datatype;
import org.btlsim.simulator.striping.Evidence;
import org.btlsim.simulator.striping.LongRun;
import org.btlsim.simulator.striping.PmlChoice;
import org.btlsim.simulator.striping.Route;
import org.btlsim.simulator.striping.Side;
import org.btlsim.simulator.striping.Split;
import org.btlsim.simulator.striping.Stripe;
import org.btlsim.simulator.timing.AllRanks;
import org.btlsim.simulator.timing.Capacity;
import org.btlsim.simulator.timing.Throughput;
import org.btlsim.simulator.timing.Timing;
import org.btlsim.simulator.tuning.Trial;
import org.btlsim.simulator.units.Bandwidth;
import org.jspecify.annotations.Nullable;

/**
 * What Open MPI does from one host to another, whatever lies between their ports. It does not keep the connection, since a
 * review may have 40,000.
 */
final class Peering {
    /** Pairs whose efficiencies lie in one of this many steps may behave alike. */
    private static final int EFFICIENCY_STEPS = 20;

    private final Scenario scenario;
    private final Host sender;
    private final Host receiver;

    final PmlChoice pml;
    final Evidence evidence;
    final List<RailPair> railPairs;
    final @Nullable Bandwidth throughput;
    final @Nullable Bandwidth allRanks;
    /** The throughput over what the rails could carry; 0 if either is unknown. */
    final double efficiency;
    /**
     * Equal for pairs that use their rails in the same way: the same engine, rails, reasons for idle ones, protocol limits
     * and safety of large messages, and about the same efficiency.
     */
    final String behaviour;

    private @Nullable List<Finding> findings;

    Peering(Scenario scenario, Connection connection) {
        this.scenario = scenario;
        this.sender = connection.sender().host();
        this.receiver = connection.receiver().host();
        this.pml = connection.pml();
        this.evidence = connection.evidence();
        boolean carries = connection.carriesMessages();
        LongRun run =
                carries && connection.knowsWeights() ? LongRun.of(connection, Sweep.LARGE, Datatype.CONTIGUOUS) : null;
        this.railPairs = !pml.isModelled()
                ? possibleRailPairs()
                : connection.hasPath() ? keptRailPairs(connection, run) : List.of();
        Timing timing = Engines.timing(connection);
        this.throughput = run == null
                ? null
                : timing.oneAtATime(run).map(Throughput::rate).orElse(null);
        this.allRanks = run == null ? null : AllRanks.rate(timing, run).orElse(null);
        Bandwidth capacity = timing.capacity().map(Capacity::total).orElse(null);
        this.efficiency = throughput == null || capacity == null ? 0 : throughput.over(capacity);
        this.behaviour = behaviourOf(connection, carries, run);
    }

    /** The rails that the engine keeps, and any others that large messages take. */
    private List<RailPair> keptRailPairs(Connection connection, @Nullable LongRun run) {
        Map<Integer, Double> weights = new TreeMap<>();
        for (Route route : connection.routes()) {
            if (route.weight() > 0 || connection.sender().carries(route.near())) {
                weights.merge(ends(route.near(), route.far()), route.weight(), Double::sum);
            }
        }
        Map<Integer, Double> shares = new HashMap<>();
        List<Split> cycle = run == null ? List.of() : run.cycle();
        for (Split split : cycle) {
            for (Stripe stripe : split.stripes()) {
                double share = (double) stripe.bytes() / (double) Sweep.LARGE.bytes() / cycle.size();
                shares.merge(ends(stripe.near(), stripe.far()), share, Double::sum);
            }
        }
        shares.keySet().forEach(ends -> weights.putIfAbsent(ends, 0.0));
        boolean known = connection.sender().knowsWeights();
        int farRails = receiver.rails().size();
        List<RailPair> kept = new ArrayList<>();
        weights.forEach((ends, weight) -> kept.add(new RailPair(
                ends / farRails,
                ends % farRails,
                known ? weight : Double.NaN,
                shares.getOrDefault(ends, run == null ? Double.NaN : 0))));
        return kept;
    }

    /** The indices of both rails in one number, which sorts by the sender's. */
    private int ends(Rail near, Rail far) {
        return HostClass.indexOf(near, sender.rails()) * receiver.rails().size()
                + HostClass.indexOf(far, receiver.rails());
    }

    /** A PML that is not modelled makes its own choice among rails of one kind, but takes IP only if there is no other. */
    private List<RailPair> possibleRailPairs() {
        List<RailPair> overIp = new ArrayList<>();
        List<RailPair> others = new ArrayList<>();
        for (int near = 0; near < sender.rails().size(); near++) {
            Rail rail = sender.rails().get(near);
            for (int far = 0; far < receiver.rails().size(); far++) {
                if (rail.btl().equals(receiver.rails().get(far).btl())) {
                    (rail.usesIp() ? overIp : others).add(new RailPair(near, far, Double.NaN, Double.NaN));
                }
            }
        }
        return others.isEmpty() ? overIp : others;
    }

    private String behaviourOf(Connection connection, boolean carries, @Nullable LongRun run) {
        StringBuilder traits = new StringBuilder()
                .append(pml.engine())
                .append(pml.outcome())
                .append(carries)
                .append(connection.routes().size())
                .append('/')
                .append((int) (efficiency * EFFICIENCY_STEPS));
        for (RailPair pair : railPairs) {
            traits.append(' ')
                    .append(pair.senderRail())
                    .append(pair.share() > 0 ? '>' : '-')
                    .append(pair.receiverRail());
        }
        // The receiver's reasons are those of the opposite pair.
        Side side = connection.sender();
        for (Rail rail : side.rails()) {
            traits.append(',');
            side.idle(rail).ifPresent(idle -> traits.append(idle.reason().name()));
        }
        if (run != null) {
            traits.append(run.protocol()).append(run.isSafe());
            connection.thresholds().forEach(size -> traits.append(' ').append(size.bytes()));
        }
        return traits.toString();
    }

    boolean hasOnlyReservedRails() {
        return railPairs.stream()
                .allMatch(pair -> sender.rails().get(pair.senderRail()).isReserved()
                        || receiver.rails().get(pair.receiverRail()).isReserved());
    }

    /** For trying settings on it. */
    Trial trial() {
        return Engines.workload(scenario, sender, receiver, Datatype.CONTIGUOUS, Sweep.LARGE)
                .tryWith(Map.of());
    }

    /** Worked out on demand, since they involve a search for fixes that trial failures do not need. */
    List<Finding> findings() {
        if (findings == null) {
            findings = new ArrayList<>();
            Simulation pair = Simulation.oneWay(withPairFirst(), Query.sweep());
            findings.addAll(pair.findings());
            // A memory budget depends on all hosts, and is the review's own concern.
            for (MemoryBudget budget : pair.budgets()) {
                findings.removeAll(budget.findings());
            }
        }
        return findings;
    }

    /** The two hosts, as any failure left them, and then the others: UCX's lanes depend on the size of the whole job. */
    private Scenario withPairFirst() {
        List<HostGroup> groups = new ArrayList<>(List.of(alone(sender), alone(receiver)));
        for (HostGroup group : scenario.groups()) {
            int one = group.names().indexOf(sender.name());
            int other = group.names().indexOf(receiver.name());
            int start = 0;
            for (int end : new int[] {
                Math.min(one, other), Math.max(one, other), group.names().size()
            }) {
                if (end > start) {
                    groups.add(group.part(start, end));
                }
                start = end + 1;
            }
        }
        return scenario.withGroups(groups);
    }

    private static HostGroup alone(Host host) {
        return host.group().part(host.index(), host.index() + 1);
    }
}
