package org.btlsim.simulator.fabric.structure;

import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.btlsim.simulator.fabric.topology.Cable;
import org.btlsim.simulator.fabric.topology.Switches;
import org.jgrapht.Graph;
import org.jgrapht.alg.connectivity.BiconnectivityInspector;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.Multigraph;

/** The switches and cables without which some switches would have no path to others. */
public final class WeakPoints {
    /** The search recurses once per switch, and a large torus is one long chain to it. */
    private static final long STACK_BYTES = 512L << 20;

    private final Twins twins;
    private final Set<Integer> cutPoints;
    private final Set<Set<Integer>> bridges;

    private WeakPoints(Graph<Integer, DefaultEdge> graph, Twins twins) {
        BiconnectivityInspector<Integer, DefaultEdge> inspector = new BiconnectivityInspector<>(graph);
        this.twins = twins;
        this.cutPoints = inspector.getCutpoints();
        this.bridges = inspector.getBridges().stream()
                .map(edge -> Set.of(graph.getEdgeSource(edge), graph.getEdgeTarget(edge)))
                .collect(Collectors.toSet());
    }

    public static WeakPoints of(Switches switches, Twins twins) {
        Graph<Integer, DefaultEdge> graph = new Multigraph<>(DefaultEdge.class);
        // Two of a set of twins close every loop that more of them would.
        int[] seen = new int[switches.size()];
        IntStream.range(0, switches.size())
                .filter(number -> seen[twins.of(number)]++ < 2)
                .forEach(graph::addVertex);
        for (Cable cable : switches.cables()) {
            if (graph.containsVertex(cable.a()) && graph.containsVertex(cable.b())) {
                graph.addEdge(cable.a(), cable.b());
            }
        }
        return CompletableFuture.supplyAsync(
                        () -> new WeakPoints(graph, twins),
                        search -> new Thread(null, search, "weak-points", STACK_BYTES).start())
                .join();
    }

    public boolean has(int number) {
        return cutPoints.contains(number);
    }

    public boolean has(Cable cable) {
        return bridges.contains(Set.of(twins.of(cable.a()), twins.of(cable.b())));
    }
}
