package org.btlsim.simulator.fabric.structure;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.btlsim.simulator.fabric.topology.Cable;
import org.btlsim.simulator.units.Bandwidth;
import org.jgrapht.Graph;
import org.jgrapht.alg.flow.PushRelabelMFImpl;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleDirectedWeightedGraph;
import org.jspecify.annotations.Nullable;

/** The most that the cables could carry from some ports to others, if every path could be used. */
public final class MaximumFlow {
    private static final int SOURCE = -1;
    private static final int SINK = -2;

    private record TwinLoad(int twin, double offered, double accepted) {}

    private final Structure structure;
    private final double[] offered;
    private final double[] accepted;

    public MaximumFlow(Structure structure) {
        this.structure = structure;
        this.offered = new double[structure.switches().size()];
        this.accepted = new double[offered.length];
    }

    /** Senders put this much into a switch; NaN if that is unknown. */
    public void offer(int number, double bytesPerSecond) {
        offered[number] += bytesPerSecond;
    }

    /** Receivers can take this much from a switch; NaN if that is unknown. */
    public void accept(int number, double bytesPerSecond) {
        accepted[number] += bytesPerSecond;
    }

    /** What the ports at the narrower end could carry; null if a rate is unknown. */
    public @Nullable Bandwidth ports() {
        return SwitchGroup.known(
                Math.min(Arrays.stream(offered).sum(), Arrays.stream(accepted).sum()));
    }

    /** Null if a rate that it could depend on is unknown. */
    public @Nullable Bandwidth solve() {
        Set<Integer> islands = IntStream.range(0, offered.length)
                .filter(number -> offered[number] > 0)
                .mapToObj(structure.islands()::of)
                .collect(Collectors.toSet());
        List<Cable> cables = structure.switches().cables().stream()
                .filter(cable -> islands.contains(structure.islands().of(cable.a())))
                .toList();
        if (ports() == null || cables.stream().anyMatch(cable -> cable.link() == null)) {
            return null;
        }
        // In whole Mb/s and their fractions, the rounding errors stay below the algorithm's fixed tolerance.
        return Bandwidth.ofMbps(new PushRelabelMFImpl<>(graphOf(cables), 1e-6).getMaximumFlowValue(SOURCE, SINK));
    }

    /** Twins with equal loads carry equal shares in some maximum flow, so they become one vertex. */
    private Graph<Integer, DefaultWeightedEdge> graphOf(List<Cable> cables) {
        Graph<Integer, DefaultWeightedEdge> graph = new SimpleDirectedWeightedGraph<>(DefaultWeightedEdge.class);
        graph.addVertex(SOURCE);
        graph.addVertex(SINK);
        Map<TwinLoad, Integer> vertices = new HashMap<>();
        int[] vertexOf = new int[offered.length];
        for (int number = 0; number < vertexOf.length; number++) {
            TwinLoad load = new TwinLoad(structure.twins().of(number), offered[number], accepted[number]);
            vertexOf[number] = vertices.computeIfAbsent(load, unused -> vertices.size());
            graph.addVertex(vertexOf[number]);
            widen(graph, SOURCE, vertexOf[number], offered[number]);
            widen(graph, vertexOf[number], SINK, accepted[number]);
        }
        for (Cable cable : cables) {
            widen(graph, vertexOf[cable.a()], vertexOf[cable.b()], cable.bytesPerSecond());
            widen(graph, vertexOf[cable.b()], vertexOf[cable.a()], cable.bytesPerSecond());
        }
        return graph;
    }

    private static void widen(Graph<Integer, DefaultWeightedEdge> graph, int from, int to, double bytesPerSecond) {
        double mbps = Bandwidth.ofBytesPerSecond(bytesPerSecond).toMbps();
        DefaultWeightedEdge edge = graph.getEdge(from, to);
        if (edge != null) {
            graph.setEdgeWeight(edge, graph.getEdgeWeight(edge) + mbps);
        } else if (mbps > 0) {
            graph.setEdgeWeight(graph.addEdge(from, to), mbps);
        }
    }
}
