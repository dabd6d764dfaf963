package org.btlsim.simulator.fabric.structure;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.btlsim.simulator.fabric.topology.Fabric;
import org.btlsim.simulator.fabric.topology.Switches;

/** The facts about a fabric's cabling that the parts of a review share. */
public final class Structure {
    private final Fabric fabric;
    private final Islands islands;
    private final Twins twins;
    private final List<List<RackPort>> ports;
    private final int[] hopsFromLeaves;

    public Structure(Fabric fabric) {
        this.fabric = fabric;
        this.islands = new Islands(fabric.switches());
        this.twins = new Twins(fabric.switches());
        this.ports = RackPort.bySwitch(fabric);
        this.hopsFromLeaves = fabric.switches().hopsFrom(leaves());
    }

    /** The switches with hosts, but for a core that has a few of its own and joins several others that have some. */
    private int[] leaves() {
        int[] neighbourCounts =
                numbers().map(number -> (int) neighbours(number).count()).toArray();
        return numbers()
                .filter(this::hasHosts)
                .filter(number -> {
                    int[] others = neighbours(number).filter(this::hasHosts).toArray();
                    return others.length < 2
                            || IntStream.of(others)
                                    .anyMatch(other -> neighbourCounts[other] >= neighbourCounts[number]);
                })
                .toArray();
    }

    private IntStream neighbours(int number) {
        return switches().cablesAt(number).stream()
                .mapToInt(cable -> cable.farFrom(number))
                .distinct();
    }

    private IntStream numbers() {
        return IntStream.range(0, switches().size());
    }

    /** The switches that have a host or a cable. */
    public IntStream inUse() {
        return numbers()
                .filter(number ->
                        hasHosts(number) || !switches().cablesAt(number).isEmpty());
    }

    public Stream<RackPort> ports() {
        return ports.stream().flatMap(List::stream);
    }

    public boolean hasHosts(int number) {
        return !ports.get(number).isEmpty();
    }

    public List<RackPort> portsAt(int number) {
        return ports.get(number);
    }

    /** 1 for a leaf, 2 for a switch that joins leaves, and so on. */
    public int tier(int number) {
        return Math.max(0, hopsFromLeaves[number]) + 1;
    }

    public Fabric fabric() {
        return fabric;
    }

    public Switches switches() {
        return fabric.switches();
    }

    public Islands islands() {
        return islands;
    }

    public Twins twins() {
        return twins;
    }
}
