package org.btlsim.simulator.fabric.review;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.btlsim.simulator.fabric.structure.Islands;
import org.btlsim.simulator.fabric.topology.Fabric;
import org.btlsim.simulator.fabric.topology.HostClass;
import org.btlsim.simulator.fabric.topology.Rack;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.text.Numbers;

/** Hosts of one class whose rails lie in the same subnets and on the same islands of switches. They reach the same hosts. */
final class Site {
    static final int LIMIT = 20_000;

    private final int index;
    private final HostClass hostClass;
    private final List<Rack> racks;
    private final int[] islandOfRail;
    private final int size;

    private Site(int index, HostClass hostClass, List<Rack> racks, List<Integer> islands) {
        this.index = index;
        this.hostClass = hostClass;
        this.racks = racks;
        this.islandOfRail = islands.stream().mapToInt(Integer::intValue).toArray();
        this.size = racks.stream().mapToInt(Rack::size).sum();
    }

    /** Ordered by class. */
    static List<Site> of(Fabric fabric, Islands islands) {
        List<Site> sites = new ArrayList<>();
        for (HostClass hostClass : fabric.classes()) {
            Map<List<Object>, List<Rack>> alike = new LinkedHashMap<>();
            for (Rack rack : hostClass.racks()) {
                alike.computeIfAbsent(List.of(rack.kind(), islandsOf(rack, islands)), unused -> new ArrayList<>())
                        .add(rack);
            }
            for (List<Rack> racks : alike.values()) {
                sites.add(new Site(sites.size(), hostClass, racks, islandsOf(racks.get(0), islands)));
            }
        }
        if (sites.size() > LIMIT) {
            throw new BadInputException(
                    fabric.scenario().place(),
                    "the hosts fall into " + Numbers.grouped(sites.size())
                            + " subnets or unconnected parts, past the limit of " + Numbers.grouped(LIMIT),
                    "add the links between the switches, or review a part of the fabric");
        }
        return sites;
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

    int index() {
        return index;
    }

    HostClass hostClass() {
        return hostClass;
    }

    List<Rack> racks() {
        return racks;
    }

    int size() {
        return size;
    }

    boolean hasPath(Strand strand, Site receiver) {
        return islandOfRail[strand.senderRail()] == receiver.islandOfRail[strand.receiverRail()];
    }

    long pairsWith(Site other) {
        return other == this ? (long) size * (size - 1) / 2 : (long) size * other.size;
    }
}
