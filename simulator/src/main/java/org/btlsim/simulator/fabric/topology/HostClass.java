package org.btlsim.simulator.fabric.topology;

import java.util.List;
import org.btlsim.simulator.scenario.Host;
import org.btlsim.simulator.scenario.Rail;

/** Hosts with like rails and settings, wherever they are cabled. Open MPI treats them all alike. */
public final class HostClass {
    private static final int LETTERS = 26;

    private final int index;
    private final int letter;
    private final List<Rack> racks;
    private final int size;
    private final boolean routed;

    HostClass(int index, int letter, List<Rack> racks, boolean routed) {
        this.routed = routed;
        this.letter = letter;
        this.index = index;
        this.racks = List.copyOf(racks);
        this.size = Rack.hostCount(racks);
    }

    /** From 0, in the order of the labels. */
    public int index() {
        return index;
    }

    int letter() {
        return letter;
    }

    /** A to Z, then AA and on, as in a spreadsheet. A class keeps its label through a failure. */
    public String label() {
        StringBuilder label = new StringBuilder();
        for (int rest = letter; rest >= 0; rest = rest / LETTERS - 1) {
            label.insert(0, (char) ('A' + rest % LETTERS));
        }
        return label.toString();
    }

    public List<Rack> racks() {
        return racks;
    }

    public int size() {
        return size;
    }

    public List<String> names() {
        return Rack.namesOf(racks);
    }

    /** Those of its first rack; other racks' differ only in switch and address. */
    public List<Rail> rails() {
        return racks.get(0).rails();
    }

    /** The place of a rail among a host's. Names are unique within a host. */
    public static int indexOf(Rail rail, List<Rail> rails) {
        int index = 0;
        while (!rails.get(index).name().equals(rail.name())) {
            index++;
        }
        return index;
    }

    /** Whether its racks lie in so many subnets that they are one class all the same. */
    public boolean isRouted() {
        return routed;
    }

    /** Any of its hosts. */
    public Host first() {
        return racks.get(0).first();
    }
}
