package org.btlsim.simulator.fabric.traffic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleConsumer;
import org.btlsim.simulator.fabric.sharing.FairSharing;
import org.btlsim.simulator.fabric.sharing.Resource;
import org.btlsim.simulator.fabric.sharing.SharedTransfer;
import org.btlsim.simulator.fabric.topology.Fabric;
import org.btlsim.simulator.fabric.topology.HostClass;
import org.btlsim.simulator.fabric.topology.PortNumbers;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.simulation.KernelTcp;
import org.btlsim.simulator.simulation.ReservedRailInUse;
import org.btlsim.simulator.units.Size;
import org.jspecify.annotations.Nullable;

/** Splits each flow into stripes, puts them on their routes, and runs them. */
final class TrafficRun {

    /** A stripe through the kernel, and the time below which its socket would be faster than sockets usually are. */
    private record SocketLoad(SharedTransfer transfer, Rail rail, double leastSeconds) {}

    private final List<SocketLoad> socketLoads = new ArrayList<>();
    private final boolean ideal;
    private final Fabric fabric;
    private final Flows flows;
    private final boolean allInLongRun;
    private final HostLocations locations;
    private final Resources resources;
    private final Splitters splitters;

    private final List<SharedTransfer> transfers;

    /** The transfers of a flow are those from its start up to its end. */
    private final int[] starts;

    private final int[] ends;
    private final double[] seconds;
    private final @Nullable Obstacle[] obstacles;

    /** Payload by the sender's class and rail. */
    private final double[][] railBytes;

    /**
     * Prepares a run.
     *
     * @param allInLongRun whether single messages and short streams too are split as in the long run
     */
    TrafficRun(Fabric fabric, PortNumbers ports, Flows flows, boolean ideal, boolean allInLongRun) {
        this.allInLongRun = allInLongRun;
        this.ideal = ideal;
        this.fabric = fabric;
        this.flows = flows;
        this.locations = new HostLocations(fabric);
        this.splitters = new Splitters(fabric, locations, ideal);
        this.resources = new Resources(fabric, ports, locations, splitters);
        this.transfers = new ArrayList<>(flows.size());
        this.starts = new int[flows.size()];
        this.ends = new int[flows.size()];
        this.seconds = new double[flows.size()];
        this.obstacles = new Obstacle[flows.size()];
        this.railBytes = new double[fabric.classes().size()][];
        for (HostClass hosts : fabric.classes()) {
            railBytes[hosts.index()] = new double[hosts.rails().size()];
        }
    }

    FinishTimes run(DoubleConsumer progress) {
        for (int flow : byReceiver()) {
            starts[flow] = transfers.size();
            obstacles[flow] = start(flow);
            ends[flow] = transfers.size();
        }
        FairSharing.run(transfers, progress);
        for (int flow = 0; flow < seconds.length; flow++) {
            finish(flow);
        }
        return new FinishTimes(seconds, flows);
    }

    /** In this order, the router needs the hops to only a few switches at a time. */
    private int[] byReceiver() {
        int[] next = new int[flows.hosts().size() + 1];
        for (int flow = 0; flow < seconds.length; flow++) {
            next[flows.to(flow) + 1]++;
        }
        for (int host = 1; host < next.length; host++) {
            next[host] += next[host - 1];
        }
        int[] order = new int[seconds.length];
        for (int flow = 0; flow < order.length; flow++) {
            order[next[flows.to(flow)]++] = flow;
        }
        return order;
    }

    private @Nullable Obstacle start(int flow) {
        int from = flows.from(flow);
        int to = flows.to(flow);
        if (locations.hasFailed(from) || locations.hasFailed(to)) {
            return Obstacle.FAILED_HOST;
        }
        if (from == to) {
            return null;
        }
        SplitMessage message =
                splitters.between(from, to, flows.bytes(flow), allInLongRun ? Splitter.LONG_RUN : flows.count(flow));
        seconds[flow] = message.extraSeconds();
        return message.obstacle() != null ? message.obstacle() : route(message.stripes(), flow);
    }

    /** A message that can never be whole loads no link. */
    private @Nullable Obstacle route(SplitMessage.Part[] stripes, int flow) {
        int from = flows.from(flow);
        int to = flows.to(flow);
        double count = (double) flows.count(flow);
        int before = transfers.size();
        for (SplitMessage.Part stripe : stripes) {
            Resource[] path = resources.path(from, stripe.senderRail(), to, stripe.receiverRail());
            if (path != null && stripe.memberRate() < Double.POSITIVE_INFINITY) {
                // Connections are taken to spread evenly over a bond, so each has a member's rate at most.
                path = Arrays.copyOf(path, path.length + 1);
                path[path.length - 1] = new Resource(stripe.memberRate() * (double) flows.rankPairs(flow));
            }
            if (path != null) {
                transfers.add(new SharedTransfer(count * stripe.wireBytes(), flows.rankPairs(flow), path));
            }
        }
        int routed = transfers.size() - before;
        if (routed < stripes.length) {
            transfers.subList(before, transfers.size()).clear();
            return routed == 0 ? Obstacle.NO_PATH : Obstacle.RAIL_WITHOUT_PATH;
        }
        HostClass sender = locations.hostClass(from);
        for (int part = 0; part < stripes.length; part++) {
            SplitMessage.Part stripe = stripes[part];
            railBytes[sender.index()][stripe.senderRail()] += count * (double) flows.rankPairs(flow) * stripe.payload();
            Rail rail = sender.rails().get(stripe.senderRail());
            if (!ideal && rail.usesIp() && rail.measured() == null) {
                double least = count * stripe.wireBytes() / KernelTcp.FASTEST_FILLED.toBytesPerSecond();
                socketLoads.add(new SocketLoad(transfers.get(before + part), rail, least));
            }
        }
        return null;
    }

    private void finish(int flow) {
        double last = 0;
        for (int stripe = starts[flow]; stripe < ends[flow]; stripe++) {
            last = Math.max(last, transfers.get(stripe).seconds());
        }
        seconds[flow] += last;
        if (obstacles[flow] != null) {
            seconds[flow] = Double.NaN;
        } else if (Double.isNaN(seconds[flow])) {
            obstacles[flow] = Obstacle.UNKNOWN_RATE;
        }
    }

    Splitters splitters() {
        return splitters;
    }

    List<LinkLoad> busiestLinks() {
        return resources.busiest(flows.hosts());
    }

    List<RailLoad> railLoads() {
        Map<String, Double> byName = new LinkedHashMap<>();
        double total = 0;
        for (HostClass hosts : fabric.classes()) {
            for (int rail = 0; rail < hosts.rails().size(); rail++) {
                String name = hosts.rails().get(rail).name();
                byName.put(name, byName.getOrDefault(name, 0.0) + railBytes[hosts.index()][rail]);
                total += railBytes[hosts.index()][rail];
            }
        }
        List<RailLoad> loads = new ArrayList<>();
        for (String rail : byName.keySet()) {
            double bytes = byName.getOrDefault(rail, 0.0);
            loads.add(new RailLoad(rail, Size.ofBytes(Math.round(bytes)), total == 0 ? 0 : bytes / total));
        }
        return loads;
    }

    List<Finding> findings() {
        List<Finding> findings = new ArrayList<>(Obstacle.findings(obstacles, flows));
        findings.addAll(splitters.findings());
        socketLoads.stream()
                .filter(load -> load.transfer().seconds() < 0.99 * load.leastSeconds())
                .findFirst()
                .ifPresent(load -> findings.add(KernelTcp.finding(load.rail().name(), load.rail())));
        Set<String> told = new HashSet<>();
        for (HostClass hosts : fabric.classes()) {
            for (int index = 0; index < hosts.rails().size(); index++) {
                Rail rail = hosts.rails().get(index);
                if (rail.isReserved() && railBytes[hosts.index()][index] > 0 && told.add(rail.name())) {
                    findings.add(ReservedRailInUse.finding(rail, "part of this traffic")
                            .withAdvice("review the fabric without traffic for a setting that leaves it out"));
                }
            }
        }
        return findings;
    }
}
