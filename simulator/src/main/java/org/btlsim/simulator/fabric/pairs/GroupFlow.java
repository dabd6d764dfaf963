package org.btlsim.simulator.fabric.pairs;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.btlsim.simulator.fabric.structure.MaximumFlow;
import org.btlsim.simulator.fabric.structure.Structure;
import org.btlsim.simulator.fabric.topology.Cable;
import org.btlsim.simulator.fabric.topology.HostClass;
import org.btlsim.simulator.fabric.topology.Rack;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.timing.HostLimit;
import org.btlsim.simulator.units.Bandwidth;
import org.jspecify.annotations.Nullable;

/**
 * The most that can flow at once from one class of hosts to another, or from the first half of a class to the second.
 *
 * @param maximum over every path of the rails that Open MPI uses between them; null if a rate is unknown
 * @param ports what those rails could carry if the switches set no limit; null if a rate is unknown
 */
public record GroupFlow(
        HostClass sender,
        HostClass receiver,
        @Nullable Bandwidth maximum,
        @Nullable Bandwidth ports) {
    /** Flows are given among this many of the largest classes. */
    public static final int MOST_CLASSES = 8;

    static List<GroupFlow> of(List<ClassPair> pairs, Structure structure) {
        List<HostClass> largest = structure.fabric().largestClasses(MOST_CLASSES);
        return pairs.stream()
                .filter(pair -> pair.sender().index() <= pair.receiver().index()
                        && !pair.railPairs().isEmpty())
                .filter(pair -> largest.contains(pair.sender()) && largest.contains(pair.receiver()))
                .map(pair -> of(pair, structure))
                .toList();
    }

    private static GroupFlow of(ClassPair pair, Structure structure) {
        MaximumFlow flow = new MaximumFlow(structure);
        int half = pair.sender() == pair.receiver() ? pair.sender().size() / 2 : 0;
        Map<Integer, Double> sent = rates(pair.sender().rails(), pair.railPairs(), RailPair::senderRail);
        Map<Integer, Double> received = rates(pair.receiver().rails(), pair.railPairs(), RailPair::receiverRail);
        int senders = half == 0 ? pair.sender().size() : half;
        for (Rack rack : pair.sender().racks()) {
            int count = Math.min(senders, rack.size());
            senders -= count;
            sent.forEach((rail, rate) -> flow.offer(rack.switchOf(rail), count * rate));
        }
        int passedOver = half;
        for (Rack rack : pair.receiver().racks()) {
            int count = Math.max(0, rack.size() - passedOver);
            passedOver -= rack.size() - count;
            received.forEach((rail, rate) -> flow.accept(rack.switchOf(rail), count * rate));
        }
        return new GroupFlow(pair.sender(), pair.receiver(), flow.solve(), flow.ports());
    }

    /** Bytes per second by rail. Rails that share a wire or a bus divide it in proportion to their links. */
    private static Map<Integer, Double> rates(List<Rail> rails, List<RailPair> used, ToIntFunction<RailPair> end) {
        Map<Integer, Double> rates = new HashMap<>();
        for (RailPair railPair : used) {
            int index = end.applyAsInt(railPair);
            Rail rail = rails.get(index);
            rates.put(index, Cable.bytesPerSecond(rail.link()) * rail.members());
        }
        for (HostLimit limit : HostLimit.of(rails)) {
            double asked = limit.rails().stream()
                    .mapToDouble(rail -> rates.getOrDefault(rail, 0.0))
                    .sum();
            if (asked > limit.bytesPerSecond()) {
                for (int rail : limit.rails()) {
                    rates.computeIfPresent(rail, (unused, rate) -> rate * limit.bytesPerSecond() / asked);
                }
            }
        }
        return rates;
    }
}
