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
import org.btlsim.simulator.units.Numbers;

/** Hosts of one class whose rails lie on the same islands of switches. They reach the same hosts. */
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
            Map<List<Integer>, List<Rack>> byIslands = new LinkedHashMap<>();
            for (Rack rack : hostClass.racks()) {
                List<Integer> key = IntStream.range(0, rack.rails().size())
                        .mapToObj(rail -> islands.of(rack.switchOf(rail)))
                        .toList();
                byIslands.computeIfAbsent(key, unused -> new ArrayList<>()).add(rack);
            }
            byIslands.forEach((key, racks) -> sites.add(new Site(sites.size(), hostClass, racks, key)));
        }
        if (sites.size() > LIMIT) {
            throw new BadInputException(
                    fabric.scenario().place(),
                    "the hosts fall into " + Numbers.grouped(sites.size()) + " unconnected parts, past the limit of "
                            + Numbers.grouped(LIMIT),
                    "add the links between the switches");
        }
        return sites;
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
