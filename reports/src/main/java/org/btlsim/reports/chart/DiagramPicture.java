package org.btlsim.reports.chart;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.btlsim.reports.document.Colour;
import org.btlsim.reports.document.Diagram;
import org.jfree.chart.ui.RectangleInsets;

/** Draws boxes and the lines between them. */
final class DiagramPicture {
    /** The places along a line that are tried for its label, in this order. */
    private static final List<Double> LABEL_SPOTS =
            List.of(0.5, 0.33, 0.67, 0.16, 0.84, 0.42, 0.58, 0.25, 0.75, 0.1, 0.9);

    private static final int LONGEST_LABEL = 200;

    private final Diagram diagram;
    private final DiagramLayout layout;
    private final List<List<Point2D>> routes;
    private final List<Line2D> segments;

    private DiagramPicture(Diagram diagram, DiagramLayout layout) {
        this.diagram = diagram;
        this.layout = layout;
        routes = IntStream.range(0, diagram.edges().size())
                .mapToObj(layout::route)
                .toList();
        segments =
                routes.stream().flatMap(route -> longestFirst(route).stream()).toList();
    }

    static Picture of(Diagram diagram, int leastWidth) {
        DiagramLayout layout = new DiagramLayout(diagram, leastWidth - 2.0 * Picture.PADDING);
        int width = (int) Math.ceil(layout.width()) + 2 * Picture.PADDING;
        return new Picture(diagram.title(), Picture.blankPlot(RectangleInsets.ZERO_INSETS), width, layout.height())
                .withLegend(diagram.legend().stream()
                        .map(key -> Picture.swatch(Picture.legendLabel(key.meaning(), width), Palette.of(key.colour())))
                        .toList())
                .withOverlay(new DiagramPicture(diagram, layout)::draw);
    }

    private void draw(Graphics2D graphics, Rectangle2D area) {
        graphics.translate(area.getX(), area.getY());
        for (int i = 0; i < routes.size(); i++) {
            drawLine(graphics, diagram.edges().get(i), routes.get(i));
        }
        List<Rectangle2D> taken = new ArrayList<>();
        for (Diagram.Node node : diagram.nodes()) {
            drawBox(graphics, node, layout.box(node.id()));
            taken.add(layout.box(node.id()));
        }
        // Dashed lines are the faults, so their labels choose first.
        for (boolean dashed : List.of(true, false)) {
            for (int i = 0; i < routes.size(); i++) {
                Diagram.Edge edge = diagram.edges().get(i);
                if (edge.dashed() == dashed && !edge.label().isEmpty()) {
                    drawLabel(graphics, edge, routes.get(i), taken);
                }
            }
        }
    }

    private static void drawLine(Graphics2D graphics, Diagram.Edge edge, List<Point2D> route) {
        Path2D line = new Path2D.Double();
        line.moveTo(route.get(0).getX(), route.get(0).getY());
        route.stream().skip(1).forEach(corner -> line.lineTo(corner.getX(), corner.getY()));
        graphics.setPaint(Palette.of(edge.colour()));
        graphics.setStroke(edge.dashed() ? Palette.DASHED : Palette.LINE);
        graphics.draw(line);
    }

    private static void drawBox(Graphics2D graphics, Diagram.Node node, Rectangle2D box) {
        Color colour = Palette.of(Colour.NEUTRAL);
        drawPlate(graphics, box, Palette.tint(colour, 0.12), colour);
        for (int line = 0; line < node.label().size(); line++) {
            Lettering size = line == 0 ? Lettering.LABEL : Lettering.SMALL;
            String text = size.fit(node.label().get(line), box.getWidth() - 2 * DiagramLayout.BOX_PADDING);
            double y = box.getCenterY() + (line - (node.label().size() - 1) / 2.0) * Lettering.LABEL.lineHeight();
            size.drawCentred(graphics, text, line == 0 ? Palette.INK : Palette.MUTED, box.getCenterX(), y);
        }
    }

    /**
     * Of the spots that cover no box and no other label, takes the one that the fewest lines cross, so that it is clear
     * whose label it is. Without a spot the label is left out.
     */
    private void drawLabel(Graphics2D graphics, Diagram.Edge edge, List<Point2D> route, List<Rectangle2D> taken) {
        String text = Lettering.SMALL.fit(edge.label(), LONGEST_LABEL);
        spots(route).stream()
                .map(spot -> Lettering.SMALL.box(text, spot.getX(), spot.getY()))
                .filter(box -> box.getX() >= 0 && box.getMaxX() <= layout.width())
                .filter(box -> taken.stream().noneMatch(box::intersects))
                .min(Comparator.comparingLong(this::linesAcross))
                .ifPresent(box -> {
                    taken.add(box);
                    drawPlate(graphics, box, Color.WHITE, Palette.of(edge.colour()));
                    Lettering.SMALL.drawCentred(graphics, text, Palette.INK, box.getCenterX(), box.getCenterY());
                });
    }

    private long linesAcross(Rectangle2D box) {
        return segments.stream().filter(box::intersectsLine).count();
    }

    private static List<Point2D> spots(List<Point2D> route) {
        List<Point2D> spots = new ArrayList<>();
        for (Line2D line : longestFirst(route)) {
            for (double part : LABEL_SPOTS) {
                spots.add(new Point2D.Double(
                        line.getX1() + part * (line.getX2() - line.getX1()),
                        line.getY1() + part * (line.getY2() - line.getY1())));
            }
        }
        return spots;
    }

    private static List<Line2D> longestFirst(List<Point2D> route) {
        return IntStream.range(1, route.size())
                .<Line2D>mapToObj(i -> new Line2D.Double(route.get(i - 1), route.get(i)))
                .sorted(Comparator.comparingDouble(line -> -line.getP1().distance(line.getP2())))
                .toList();
    }

    private static void drawPlate(Graphics2D graphics, Rectangle2D box, Color fill, Color border) {
        RoundRectangle2D plate =
                new RoundRectangle2D.Double(box.getX(), box.getY(), box.getWidth(), box.getHeight(), 8, 8);
        graphics.setPaint(fill);
        graphics.fill(plate);
        graphics.setPaint(border);
        graphics.setStroke(Palette.THIN);
        graphics.draw(plate);
    }
}
