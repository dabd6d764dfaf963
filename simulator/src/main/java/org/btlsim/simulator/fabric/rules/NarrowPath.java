package org.btlsim.simulator.fabric.rules;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.btlsim.simulator.fabric.pairs.ClassPair;
import org.btlsim.simulator.fabric.pairs.RailPair;
import org.btlsim.simulator.fabric.pairs.Survey;
import org.btlsim.simulator.fabric.structure.NarrowestCables;
import org.btlsim.simulator.fabric.structure.Structure;
import org.btlsim.simulator.fabric.structure.Twins;
import org.btlsim.simulator.fabric.topology.Cable;
import org.btlsim.simulator.fabric.topology.HostClass;
import org.btlsim.simulator.fabric.topology.Rack;
import org.btlsim.simulator.fabric.topology.Roster;
import org.btlsim.simulator.fabric.topology.Switches;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.text.Groups;
import org.btlsim.simulator.text.Numbers;
import org.jspecify.annotations.Nullable;

/** Weights that suit the ports, where one rail's way through the switches is narrower than another's. */
final class NarrowPath implements FabricRule {
    /** As for weight-mismatch: a loss of over 5% is worth a finding. */
    private static final double GOOD_ENOUGH = 0.95;

    /**
     * One rail held up by one cable.
     *
     * @param efficiency the throughput, as a fraction of what weights that suit the paths would give
     */
    private record Narrowing(String rail, double share, Cable cable, double efficiency, List<Rack> hosts) {}

    private record RailAndRate(String rail, double cableBytesPerSecond) {}

    private final Map<RailAndRate, Narrowing> worst = new LinkedHashMap<>();
    private final Map<RailAndRate, Set<Rack>> concerned = new HashMap<>();

    @Override
    public List<Finding> check(Survey survey) {
        Switches switches = survey.fabric().switches();
        double slowest = switches.cables().stream()
                .mapToDouble(Cable::bytesPerSecond)
                .filter(rate -> !Double.isNaN(rate))
                .min()
                .orElse(Double.POSITIVE_INFINITY);
        for (ClassPair pair : survey.pairs()) {
            if (loaded(pair).size() > 1
                    && loaded(pair).stream().anyMatch(railPair -> pair.portRate(railPair) > slowest)) {
                check(pair, survey.structure());
            }
        }
        return FabricRule.capped(worst.entrySet().stream()
                .map(entry -> finding(entry.getValue(), requireNonNull(concerned.get(entry.getKey())), switches))
                .toList());
    }

    private static List<RailPair> loaded(ClassPair pair) {
        return pair.railPairs().stream()
                .filter(railPair -> railPair.share() > 0)
                .toList();
    }

    private void check(ClassPair pair, Structure structure) {
        Collection<List<Rack>> allSenders = onTwinSwitches(pair.sender(), structure.twins());
        for (List<Rack> receivers : onTwinSwitches(pair.receiver(), structure.twins())) {
            Rack receiver = receivers.get(receivers.size() - 1);
            List<NarrowestCables> routes = loaded(pair).stream()
                    .map(railPair ->
                            new NarrowestCables(structure.switches(), receiver.switchOf(railPair.receiverRail())))
                    .toList();
            for (List<Rack> senders : allSenders) {
                judge(pair, senders, receivers, routes).ifPresent(this::keep);
            }
        }
    }

    private static Collection<List<Rack>> onTwinSwitches(HostClass hosts, Twins twins) {
        return Groups.of(
                        hosts.racks(),
                        rack -> IntStream.range(0, rack.rails().size())
                                .mapToObj(rail -> twins.of(rack.switchOf(rail)))
                                .toList())
                .values();
    }

    private static Optional<Narrowing> judge(
            ClassPair pair, List<Rack> senders, List<Rack> receivers, List<NarrowestCables> routes) {
        List<RailPair> railPairs = loaded(pair);
        double[] ports = railPairs.stream().mapToDouble(pair::portRate).toArray();
        double[] paths = ports.clone();
        @Nullable Cable[] narrowest = new Cable[paths.length];
        for (int i = 0; i < paths.length; i++) {
            Cable cable =
                    routes.get(i).from(senders.get(0).switchOf(railPairs.get(i).senderRail()));
            if (cable != null && cable.bytesPerSecond() < ports[i]) {
                narrowest[i] = cable;
                paths[i] = cable.bytesPerSecond();
            }
        }
        int last = lastToFinish(railPairs, paths);
        Cable cable = narrowest[last];
        double efficiency = efficiency(railPairs, paths);
        if (cable == null || !(efficiency < GOOD_ENOUGH * efficiency(railPairs, ports))) {
            return Optional.empty();
        }
        RailPair railPair = railPairs.get(last);
        int end = senders.get(0).switchOf(railPair.senderRail());
        boolean atSender = cable.a() == end || cable.b() == end;
        int farEnd = receivers.get(receivers.size() - 1).switchOf(railPair.receiverRail());
        boolean atReceiver = cable.a() == farEnd || cable.b() == farEnd;
        List<Rack> hosts = atReceiver && !atSender ? receivers : senders;
        return Optional.of(new Narrowing(pair.near(railPair).name(), railPair.share(), cable, efficiency, hosts));
    }

    private static int lastToFinish(List<RailPair> railPairs, double[] rates) {
        return IntStream.range(0, rates.length)
                .boxed()
                .max(Comparator.comparingDouble(i -> railPairs.get(i).share() / rates[i]))
                .orElseThrow();
    }

    private static double efficiency(List<RailPair> railPairs, double[] rates) {
        int last = lastToFinish(railPairs, rates);
        return rates[last] / railPairs.get(last).share() / Arrays.stream(rates).sum();
    }

    private void keep(Narrowing narrowing) {
        RailAndRate key = new RailAndRate(narrowing.rail(), narrowing.cable().bytesPerSecond());
        worst.merge(key, narrowing, (old, next) -> next.efficiency() < old.efficiency() ? next : old);
        concerned.computeIfAbsent(key, unused -> new HashSet<>()).addAll(narrowing.hosts());
    }

    private static Finding finding(Narrowing narrowing, Set<Rack> hosts, Switches switches) {
        return Finding.warning(
                        RuleId.NARROW_PATH,
                        narrowing.rail() + " gets " + Numbers.wholePercent(narrowing.share())
                                + " of large messages' bytes by the rate of its port, but to and from "
                                + Roster.inBrief(Rack.namesOf(hosts)) + " its route can cross a cable of "
                                + narrowing.cable().link() + ", such as " + switches.name(narrowing.cable())
                                + ". The other rails then wait, and the messages reach "
                                + Numbers.wholePercent(narrowing.efficiency()) + " of what their routes could carry.")
                .withRail(narrowing.rail())
                .at(narrowing.cable().place())
                .withAdvice(
                        "bring that cable up to the rate of the ports; a weight holds for every peer, so lowering it would slow all other pairs");
    }
}
