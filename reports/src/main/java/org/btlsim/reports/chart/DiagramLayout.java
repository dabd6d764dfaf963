package org.btlsim.reports.chart;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.btlsim.reports.document.Diagram;
import org.btlsim.reports.document.Diagram.Edge;
import org.btlsim.reports.document.Diagram.Node;
import org.btlsim.simulator.text.Groups;

/** Places a diagram's boxes in their tiers, and routes its lines between them. */
final class DiagramLayout {
    static final int BOX_PADDING = 8;

    private static final int WIDEST_BOX = 220;
    private static final int NARROWEST_BOX = 70;
    private static final int BOX_GAP = 20;
    private static final int LEAST_TIER_GAP = 100;
    private static final int MOST_TIER_GAP = 220;
    private static final int GAP_PER_EDGE = 10;
    private static final int ARCH = 26;

    private final Diagram diagram;
    private final Map<String, Rectangle2D> boxes = new HashMap<>();
    private final double boxHeight;
    private final double pitch;
    private final double width;
    private final double height;

    DiagramLayout(Diagram diagram, double leastWidth) {
        this.diagram = diagram;
        List<List<Node>> tiers = List.copyOf(new TreeMap<>(Groups.of(diagram.nodes(), Node::tier)).values());
        int lines = diagram.nodes().stream()
                .mapToInt(node -> node.label().size())
                .max()
                .orElse(1);
        boxHeight = lines * Lettering.LABEL.lineHeight() + 2 * BOX_PADDING;
        // More lines need more room for their labels.
        int tierGap = Math.max(
                LEAST_TIER_GAP,
                Math.min(MOST_TIER_GAP, GAP_PER_EDGE * diagram.edges().size()));
        pitch = boxHeight + tierGap;
        width = tiers.stream().mapToDouble(DiagramLayout::leastWidth).reduce(leastWidth, Math::max);
        height = ARCH + Math.max(1, tiers.size()) * pitch - tierGap + BOX_PADDING;
        for (int level = 0; level < tiers.size(); level++) {
            place(tiers.get(level), ARCH + (tiers.size() - 1 - level) * pitch);
        }
    }

    double width() {
        return width;
    }

    double height() {
        return height;
    }

    Rectangle2D box(String id) {
        return Objects.requireNonNull(boxes.get(id), id);
    }

    /** The corners of an edge's line, by its index. */
    List<Point2D> route(int index) {
        Edge edge = diagram.edges().get(index);
        Point2D from = port(index, edge.from(), edge.to());
        Point2D to = port(index, edge.to(), edge.from());

        if (from.getY() == to.getY()) {
            double top = from.getY() - ARCH + BOX_PADDING;
            return List.of(from, new Point2D.Double(from.getX(), top), new Point2D.Double(to.getX(), top), to);
        }
        return from.getY() > to.getY() ? upward(from, to) : upward(to, from);
    }

    private static double leastWidth(List<Node> tier) {
        return tier.stream().mapToDouble(node -> boxWidth(node) + BOX_GAP).sum();
    }

    private static double boxWidth(Node node) {
        double text = Lettering.SMALL.widest(node.label());
        if (!node.label().isEmpty()) {
            text = Math.max(text, Lettering.LABEL.width(node.label().get(0)));
        }
        return Math.max(NARROWEST_BOX, Math.min(WIDEST_BOX, Math.ceil(text) + 2 * BOX_PADDING));
    }

    /** Each box goes in the order of its neighbours below, which keeps lines from crossing. */
    private void place(List<Node> nodes, double top) {
        List<Node> tier = new ArrayList<>(nodes);
        Map<String, Double> pull = new HashMap<>();
        tier.forEach(node -> pull.put(node.id(), meanOfPlacedNeighbours(node)));
        tier.sort(Comparator.comparing(node -> pull.getOrDefault(node.id(), 0.0)));
        double gap = (width - leastWidth(tier)) / tier.size() + BOX_GAP;
        double left = gap / 2;
        for (Node node : tier) {
            boxes.put(node.id(), new Rectangle2D.Double(left, top, boxWidth(node), boxHeight));
            left += boxWidth(node) + gap;
        }
    }

    private double meanOfPlacedNeighbours(Node node) {
        return diagram.edges().stream()
                .filter(edge -> touches(edge, node.id()) && boxes.containsKey(farEnd(edge, node.id())))
                .mapToDouble(edge -> box(farEnd(edge, node.id())).getCenterX())
                .average()
                .orElse(width);
    }

    /** The lines on one side of a box are spread along it, in the order of their far ends. */
    private Point2D port(int index, String id, String far) {
        Rectangle2D box = box(id);
        boolean bottom = box(far).getY() > box.getY();
        List<Integer> side = new ArrayList<>();
        for (int i = 0; i < diagram.edges().size(); i++) {
            Edge edge = diagram.edges().get(i);
            if (touches(edge, id) && (box(farEnd(edge, id)).getY() > box.getY()) == bottom) {
                side.add(i);
            }
        }
        side.sort(Comparator.comparingDouble(
                i -> box(farEnd(diagram.edges().get(i), id)).getCenterX()));
        double x = box.getX() + box.getWidth() * (side.indexOf(index) + 1) / (side.size() + 1);
        return new Point2D.Double(x, bottom ? box.getMaxY() : box.getY());
    }

    /** A line that skips a tier passes between its boxes. */
    private List<Point2D> upward(Point2D from, Point2D to) {
        List<Point2D> corners = new ArrayList<>(List.of(from));
        for (int skipped = 1; from.getY() - skipped * pitch > to.getY(); skipped++) {
            double top = from.getY() - skipped * pitch;
            double part = (from.getY() - top - boxHeight / 2) / (from.getY() - to.getY());
            double x = clearOfBoxes(from.getX() + part * (to.getX() - from.getX()), top);
            corners.add(new Point2D.Double(x, top + boxHeight + BOX_PADDING));
            corners.add(new Point2D.Double(x, top - BOX_PADDING));
        }
        corners.add(to);
        return corners;
    }

    private double clearOfBoxes(double x, double top) {
        for (Rectangle2D box : boxes.values()) {
            double reach = (box.getWidth() + BOX_GAP) / 2;
            if (box.getY() == top && Math.abs(x - box.getCenterX()) < reach) {
                return box.getCenterX() + Math.copySign(reach, x - box.getCenterX());
            }
        }
        return x;
    }

    private static boolean touches(Edge edge, String id) {
        return edge.from().equals(id) || edge.to().equals(id);
    }

    private static String farEnd(Edge edge, String id) {
        return edge.from().equals(id) ? edge.to() : edge.from();
    }
}
