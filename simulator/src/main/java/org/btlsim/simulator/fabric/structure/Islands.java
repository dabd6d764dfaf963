package org.btlsim.simulator.fabric.structure;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.btlsim.simulator.fabric.topology.Cable;
import org.btlsim.simulator.fabric.topology.Switches;
import org.jgrapht.alg.util.UnionFind;

/** The sets of switches that cables join. */
public final class Islands {
    private final int[] islandOf;

    public Islands(Switches switches) {
        UnionFind<Integer> joined =
                new UnionFind<>(IntStream.range(0, switches.size()).boxed().collect(Collectors.toSet()));
        for (Cable cable : switches.cables()) {
            joined.union(cable.a(), cable.b());
        }
        islandOf = IntStream.range(0, switches.size()).map(joined::find).toArray();
    }

    /** Equal for two switches with a path between them. */
    public int of(int number) {
        return islandOf[number];
    }
}
