package org.btlsim.reports.document;

import java.util.List;

/** Boxes in tiers, joined by lines. It stays readable up to about 12 boxes in a tier. */
public record Diagram(String title, List<Node> nodes, List<Edge> edges, List<Key> legend) implements Chart {
    /**
     * A box.
     *
     * @param tier 0 is the bottom row, for hosts
     * @param label its lines, the first larger
     */
    public record Node(String id, int tier, List<String> label) {
        public Node {
            label = List.copyOf(label);
        }
    }

    /** A line between two boxes, named by their ids. Several may join the same two. A dashed one is a fault. */
    public record Edge(String from, String to, Colour colour, boolean dashed, String label) {}

    /** What a colour means. */
    public record Key(Colour colour, String meaning) {}

    public Diagram {
        nodes = List.copyOf(nodes);
        edges = List.copyOf(edges);
        legend = List.copyOf(legend);
    }
}
