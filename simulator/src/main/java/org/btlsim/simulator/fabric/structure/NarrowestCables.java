package org.btlsim.simulator.fabric.structure;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.btlsim.simulator.fabric.topology.Cable;
import org.btlsim.simulator.fabric.topology.Switches;
import org.jspecify.annotations.Nullable;

/** For every switch, the slowest cable of known rate on any of its fewest-hop routes to one destination. */
public final class NarrowestCables {
    private final @Nullable Cable[] narrowest;

    public NarrowestCables(Switches switches, int destination) {
        narrowest = new Cable[switches.size()];
        int[] hops = switches.hopsFrom(destination);
        List<Integer> nearestFirst = IntStream.range(0, hops.length)
                .filter(number -> hops[number] > 0)
                .boxed()
                .sorted(Comparator.comparingInt(number -> hops[number]))
                .toList();
        for (int number : nearestFirst) {
            for (Cable cable : switches.cablesAt(number)) {
                int next = cable.farFrom(number);
                if (hops[next] == hops[number] - 1) {
                    narrowest[number] = slower(narrowest[number], slower(cable, narrowest[next]));
                }
            }
        }
    }

    private static @Nullable Cable slower(@Nullable Cable one, @Nullable Cable other) {
        if (one == null || one.link() == null) {
            return other;
        }
        return other != null && other.bytesPerSecond() < one.bytesPerSecond() ? other : one;
    }

    /** Null for the destination itself, and without a path. */
    public @Nullable Cable from(int number) {
        return narrowest[number];
    }
}
