package org.btlsim.simulator.fabric.pairs;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.btlsim.simulator.fabric.structure.Islands;
import org.btlsim.simulator.fabric.topology.Fabric;
import org.btlsim.simulator.fabric.topology.HostClass;
import org.btlsim.simulator.fabric.topology.Rack;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.text.Groups;
import org.btlsim.simulator.text.Numbers;

/** Hosts of one class whose rails lie in the same subnets and on the same islands of switches. They reach the same hosts. */
@SuppressWarnings("ArrayRecordComponent") // Read for every pair of groups, and never compared.
record ReachGroup(int index, HostClass hostClass, List<Rack> racks, int[] islandOfRail, int size) {
    static final int LIMIT = 20_000;

    private record Reach(String rackKind, List<Integer> islands) {}

    /** Ordered by class. */
    static List<ReachGroup> of(Fabric fabric, Islands islands) {
        List<ReachGroup> groups = new ArrayList<>();
        for (HostClass hostClass : fabric.classes()) {
            Groups.of(hostClass.racks(), rack -> new Reach(rack.kind(), islandsOf(rack, islands)))
                    .forEach((reach, racks) -> {
                        int[] islandOfRail = reach.islands().stream()
                                .mapToInt(Integer::intValue)
                                .toArray();
                        groups.add(
                                new ReachGroup(groups.size(), hostClass, racks, islandOfRail, Rack.hostCount(racks)));
                    });
        }
        if (groups.size() > LIMIT) {
            throw new BadInputException(
                    fabric.scenario().place(),
                    "the hosts fall into " + Numbers.grouped(groups.size())
                            + " subnets or unconnected parts, past the limit of " + Numbers.grouped(LIMIT),
                    "add the links between the switches, or review a part of the fabric");
        }
        return groups;
    }

    private static List<Integer> islandsOf(Rack rack, Islands islands) {
        return IntStream.range(0, rack.rails().size())
                .mapToObj(rail -> islands.of(rack.switchOf(rail)))
                .toList();
    }

    /** The rack that stands for it as a sender. */
    Rack first() {
        return racks.get(0);
    }

    /** The rack that stands for it as a receiver. */
    Rack last() {
        return racks.get(racks.size() - 1);
    }

    boolean hasPath(RailPair railPair, ReachGroup receiver) {
        return islandOfRail[railPair.senderRail()] == receiver.islandOfRail[railPair.receiverRail()];
    }

    long pairsWith(ReachGroup other) {
        return other.index == index ? (long) size * (size - 1) / 2 : (long) size * other.size;
    }
}
