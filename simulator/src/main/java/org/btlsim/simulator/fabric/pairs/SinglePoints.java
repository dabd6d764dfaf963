package org.btlsim.simulator.fabric.pairs;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.btlsim.simulator.fabric.structure.Islands;
import org.btlsim.simulator.fabric.structure.RackPort;
import org.btlsim.simulator.fabric.structure.Structure;
import org.btlsim.simulator.fabric.structure.WeakPoints;
import org.btlsim.simulator.fabric.topology.Cable;
import org.btlsim.simulator.fabric.topology.Fabric;
import org.btlsim.simulator.fabric.topology.Failures;
import org.btlsim.simulator.fabric.topology.Rack;
import org.btlsim.simulator.fabric.topology.Switches;

/**
 * The single points of failure. Each is found by failing it, so that a second rail or a fall-back to another BTL counts
 * as it does in {@code --fail}. A rail for management or storage saves no pair. One trial stands for all parts that are
 * alike.
 *
 * @param untried parts that were not tried, because the fabric has too many kinds of them
 */
public record SinglePoints(List<SinglePoint> found, int untried) {
    /** Trials times the cables, racks and pairs of groups that each must go through: a few seconds. */
    private static final long MOST_WORK = 30_000_000;

    private record FailureTrial(SinglePoint.Kind kind, Failures failure, List<String> names) {}

    private record Loss(SinglePoint.Kind kind, long pairs) {}

    /**
     * Equal for switches whose failures cut off as many pairs.
     *
     * @param twin -1 for a switch that no route needs, which matters only for its hosts, wherever it stands
     */
    private record SwitchRole(int twin, Map<List<Integer>, Integer> hosts) {}

    static SinglePoints of(Structure structure, Reachability intact, Peerings exact) {
        Fabric fabric = structure.fabric();
        Peerings peerings = exact.forFailuresOf(fabric);
        List<FailureTrial> trials = trials(structure);
        if (trials.isEmpty()) {
            return new SinglePoints(List.of(), 0);
        }
        Reachability before = peerings == exact ? intact : new Reachability(fabric, structure.islands(), peerings);
        long work = 1L
                + fabric.switches().cables().size()
                + 10L * fabric.racks().size()
                + (long) before.groupCount() * before.groupCount() / 4;
        int tried = (int) Math.min(trials.size(), Math.max(1, MOST_WORK / work));
        Map<Loss, List<String>> namesByLoss = new LinkedHashMap<>();
        for (FailureTrial trial : trials.subList(0, tried)) {
            Fabric failed = fabric.without(trial.failure());
            Reachability after = new Reachability(failed, new Islands(failed.switches()), peerings);
            long lost = after.impairedPairs() - before.impairedPairs();
            if (lost > 0) {
                namesByLoss
                        .computeIfAbsent(new Loss(trial.kind(), lost), unused -> new ArrayList<>())
                        .addAll(trial.names());
            }
        }
        List<SinglePoint> found = new ArrayList<>();
        namesByLoss.forEach((loss, names) -> found.add(new SinglePoint(loss.kind(), names, loss.pairs())));
        found.sort(Comparator.comparingLong(SinglePoint::pairs).reversed());
        int untried = trials.stream()
                .skip(tried)
                .mapToInt(trial -> trial.names().size())
                .sum();
        return new SinglePoints(found, untried);
    }

    /** The gravest kinds first. */
    private static List<FailureTrial> trials(Structure structure) {
        Switches switches = structure.switches();
        WeakPoints weak = WeakPoints.of(switches, structure.twins());
        Map<List<SwitchRole>, FailureTrial> trials = new LinkedHashMap<>();
        for (int number = 0; number < switches.unnamed(); number++) {
            boolean isCore = weak.has(number);
            if (isCore || structure.hasHosts(number)) {
                FailureTrial trial = new FailureTrial(
                        isCore ? SinglePoint.Kind.CORE_SWITCH : SinglePoint.Kind.LEAF_SWITCH,
                        Failures.ofSwitch(number),
                        new ArrayList<>());
                SwitchRole role = isCore ? roleOf(number, structure) : new SwitchRole(-1, hostsOn(number, structure));
                trials.computeIfAbsent(List.of(role), unused -> trial).names().add(switches.name(number));
            }
        }
        for (Cable cable : switches.cables()) {
            if (weak.has(cable)) {
                FailureTrial trial =
                        new FailureTrial(SinglePoint.Kind.CABLE, Failures.ofCables(cable), new ArrayList<>());
                List<SwitchRole> ends = List.of(roleOf(cable.a(), structure), roleOf(cable.b(), structure));
                trials.computeIfAbsent(ends, unused -> trial).names().add(switches.name(cable));
            }
        }
        return trials.values().stream()
                .sorted(Comparator.comparing(FailureTrial::kind))
                .toList();
    }

    private static SwitchRole roleOf(int number, Structure structure) {
        return new SwitchRole(structure.twins().of(number), hostsOn(number, structure));
    }

    /** How many hosts a switch serves, by its island, their class and the islands of their other rails. */
    private static Map<List<Integer>, Integer> hostsOn(int number, Structure structure) {
        Map<List<Integer>, Integer> hosts = new HashMap<>();
        for (RackPort port : structure.portsAt(number)) {
            Rack rack = port.rack();
            List<Integer> cabling = new ArrayList<>(List.of(
                    structure.islands().of(number),
                    structure.fabric().classOf(rack).index()));
            for (int rail = 0; rail < rack.rails().size(); rail++) {
                cabling.add(
                        rack.switchOf(rail) == number ? -1 : structure.islands().of(rack.switchOf(rail)));
            }
            hosts.merge(cabling, rack.size(), Integer::sum);
        }
        return hosts;
    }
}
