package org.btlsim.simulator.fabric.structure;

import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.btlsim.simulator.fabric.topology.Cable;
import org.btlsim.simulator.fabric.topology.Switches;
import org.jgrapht.Graph;
import org.jgrapht.alg.connectivity.BiconnectivityInspector;
import org.jgrapht.graph.Multigraph;

/** The switches and cables without which some switches would have no path to others. */
public record WeakPoints(Set<Integer> switches, Set<Cable> cables) {
    /** The search recurses once per switch, and a large torus is one long chain to it. */
    private static final long STACK_BYTES = 512L << 20;

    public static WeakPoints of(Switches all) {
        Graph<Integer, Cable> graph = new Multigraph<>(null, null, false);
        IntStream.range(0, all.size()).forEach(graph::addVertex);
        all.cables().forEach(cable -> graph.addEdge(cable.a(), cable.b(), cable));
        return CompletableFuture.supplyAsync(
                        () -> {
                            BiconnectivityInspector<Integer, Cable> inspector = new BiconnectivityInspector<>(graph);
                            return new WeakPoints(inspector.getCutpoints(), inspector.getBridges());
                        },
                        search -> new Thread(null, search, "weak-points", STACK_BYTES).start())
                .join();
    }
}
