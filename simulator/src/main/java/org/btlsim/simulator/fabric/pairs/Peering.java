package org.btlsim.simulator.fabric.pairs;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.btlsim.simulator.fabric.topology.HostClass;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.scenario.Host;
import org.btlsim.simulator.scenario.HostGroup;
import org.btlsim.simulator.scenario.HostMemory;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.simulation.Engines;
import org.btlsim.simulator.simulation.Query;
import org.btlsim.simulator.simulation.Simulation;
import org.btlsim.simulator.simulation.Sweep;
import org.btlsim.simulator.striping.Connection;
import org.btlsim.simulator.striping.Datatype;
import org.btlsim.simulator.striping.LongRun;
import org.btlsim.simulator.striping.Route;
import org.btlsim.simulator.striping.Split;
import org.btlsim.simulator.timing.Throughput;
import org.btlsim.simulator.tuning.Workload;
import org.btlsim.simulator.units.Bandwidth;
import org.jspecify.annotations.Nullable;

/** What Open MPI does from one host to another, whatever lies between their ports. */
final class Peering {
    private final Scenario scenario;
    private final Host sender;
    private final Host receiver;
    private final Connection connection;
    private final boolean striped;
    private final List<RailPair> railPairs;
    private final @Nullable Bandwidth throughput;
    private @Nullable List<Finding> findings;

    Peering(Scenario scenario, Host sender, Host receiver) {
        this.scenario = scenario;
        this.sender = sender;
        this.receiver = receiver;
        this.connection = Engines.connect(scenario, sender, receiver);
        this.striped = connection.pml().isModelled();
        LongRun run = connection.carriesMessages() && connection.knowsWeights()
                ? LongRun.of(connection, Sweep.LARGE, Datatype.CONTIGUOUS)
                : null;
        this.railPairs = !striped ? possibleRailPairs() : connection.hasPath() ? keptRailPairs(run) : List.of();
        this.throughput = run == null
                ? null
                : Engines.timing(connection)
                        .oneAtATime(run)
                        .map(Throughput::rate)
                        .orElse(null);
    }

    /** The rails of the send list, and any others that large messages take. */
    private List<RailPair> keptRailPairs(@Nullable LongRun run) {
        Map<List<Integer>, Double> weights = new LinkedHashMap<>();
        for (Route route : connection.routes()) {
            weights.merge(ends(route.near(), route.far()), route.weight(), Double::sum);
        }
        Map<List<Integer>, Double> shares = new HashMap<>();
        List<Split> cycle = run == null ? List.of() : run.cycle();
        cycle.stream().flatMap(split -> split.stripes().stream()).forEach(stripe -> {
            weights.putIfAbsent(ends(stripe.near(), stripe.far()), 0.0);
            shares.merge(
                    ends(stripe.near(), stripe.far()),
                    (double) stripe.bytes() / (double) Sweep.LARGE.bytes() / cycle.size(),
                    Double::sum);
        });
        return weights.entrySet().stream()
                .map(entry -> new RailPair(
                        entry.getKey().get(0),
                        entry.getKey().get(1),
                        connection.sender().knowsWeights() ? entry.getValue() : Double.NaN,
                        shares.getOrDefault(entry.getKey(), run == null ? Double.NaN : 0)))
                .sorted(Comparator.comparingInt(RailPair::senderRail))
                .toList();
    }

    /** Another PML makes its own choice, so any two rails of one kind count. */
    private List<RailPair> possibleRailPairs() {
        List<RailPair> possible = new ArrayList<>();
        for (int near = 0; near < sender.rails().size(); near++) {
            for (int far = 0; far < receiver.rails().size(); far++) {
                if (sender.rails()
                        .get(near)
                        .btl()
                        .equals(receiver.rails().get(far).btl())) {
                    possible.add(new RailPair(near, far, Double.NaN, Double.NaN));
                }
            }
        }
        return possible;
    }

    private List<Integer> ends(Rail near, Rail far) {
        return List.of(HostClass.indexOf(near, sender.rails()), HostClass.indexOf(far, receiver.rails()));
    }

    Connection connection() {
        return connection;
    }

    /** Whether ob1 may carry the job, which then needs a path on every pair of rails. */
    boolean isStriped() {
        return striped;
    }

    List<RailPair> railPairs() {
        return railPairs;
    }

    @Nullable
    Bandwidth throughput() {
        return throughput;
    }

    /** For trying settings on it. */
    Workload workload() {
        return Engines.workload(scenario, sender, receiver, Datatype.CONTIGUOUS, Sweep.LARGE);
    }

    /** Worked out on demand, since they involve a search for fixes that trial failures do not need. */
    List<Finding> findings() {
        if (findings == null) {
            findings = Simulation.oneWay(scenario.withGroups(List.of(alone(sender), alone(receiver))), Query.sweep())
                    .findings();
        }
        return findings;
    }

    /** Without its memory, whose budget depends on all hosts and is the review's own concern. */
    private static HostGroup alone(Host host) {
        List<Rail> rails = host.rails().stream()
                .map(rail -> rail.toBuilder()
                        .address(host.addressOn(rail).orElse(null))
                        .build())
                .toList();
        return new HostGroup(
                List.of(host.name()),
                rails,
                host.group().settings(),
                HostMemory.UNKNOWN,
                host.group().place());
    }
}
