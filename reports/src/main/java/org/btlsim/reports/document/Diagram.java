package org.btlsim.reports.document;

import java.util.ArrayList;
import java.util.List;

/** Boxes in tiers, joined by lines. It stays readable up to about 12 boxes in a tier. */
public record Diagram(String title, List<Node> nodes, List<Edge> edges, List<Key> legend) implements Chart {
    /**
     * A box.
     *
     * @param tier 0 is the bottom row, for hosts
     * @param label its lines, the first larger
     */
    public record Node(String id, int tier, Colour colour, List<String> label) {
        public Node {
            label = List.copyOf(label);
        }
    }

    /** A line between two boxes, named by their ids. Several may join the same two. */
    public record Edge(String from, String to, Colour colour, boolean dashed, String label) {}

    /** What a colour means. */
    public record Key(Colour colour, String meaning) {}

    public Diagram {
        nodes = List.copyOf(nodes);
        edges = List.copyOf(edges);
        legend = List.copyOf(legend);
    }

    public static Builder builder(String title) {
        return new Builder(title);
    }

    /** Collects the parts of the diagram. */
    public static final class Builder {
        private final String title;
        private final List<Node> nodes = new ArrayList<>();
        private final List<Edge> edges = new ArrayList<>();
        private final List<Key> legend = new ArrayList<>();

        private Builder(String title) {
            this.title = title;
        }

        public Builder node(String id, int tier, Colour colour, String... label) {
            nodes.add(new Node(id, tier, colour, List.of(label)));
            return this;
        }

        public Builder edge(String from, String to, Colour colour, String label) {
            edges.add(new Edge(from, to, colour, false, label));
            return this;
        }

        /** For a link that is degraded or has failed. */
        public Builder dashedEdge(String from, String to, Colour colour, String label) {
            edges.add(new Edge(from, to, colour, true, label));
            return this;
        }

        public Builder key(Colour colour, String meaning) {
            legend.add(new Key(colour, meaning));
            return this;
        }

        public Diagram build() {
            return new Diagram(title, nodes, edges, legend);
        }
    }
}
