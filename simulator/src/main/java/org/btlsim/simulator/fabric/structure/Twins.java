package org.btlsim.simulator.fabric.structure;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.btlsim.simulator.fabric.topology.Cable;
import org.btlsim.simulator.fabric.topology.Switches;

/**
 * Switches whose cables have the same far ends and rates, such as the leaves of one pod. Swapping two twins changes
 * nothing, so what holds for one holds for all, and a large fabric is analysed as a small one.
 */
public final class Twins {
    private final int[] firstTwin;

    public Twins(Switches switches) {
        Map<List<Double>, Integer> firstByCabling = new HashMap<>();
        firstTwin = new int[switches.size()];
        for (int number = 0; number < firstTwin.length; number++) {
            List<Double> cabling = new ArrayList<>();
            for (Cable cable : switches.cablesAt(number)) {
                cabling.add((double) cable.farFrom(number));
                cabling.add(cable.bytesPerSecond());
            }
            // Switches without cables are not twins: merged, they would give their hosts a path.
            Integer first = cabling.isEmpty() ? null : firstByCabling.putIfAbsent(cabling, number);
            firstTwin[number] = first == null ? number : first;
        }
    }

    /** The lowest number among the switch and its twins. */
    public int of(int number) {
        return firstTwin[number];
    }
}
