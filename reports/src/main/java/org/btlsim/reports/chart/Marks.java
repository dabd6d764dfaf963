package org.btlsim.reports.chart;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.btlsim.reports.document.Colour;
import org.btlsim.reports.document.XyChart;

/** The bands, markers and limits of an XY chart. Labels of the first two stand in rows above the plot. */
final class Marks {
    private static final int MOST_ROWS = 4;
    private static final int MARGIN = 8;

    /** A label over a stretch of the x axis, which runs from 0 to 1. A marker's stretch has no length. */
    private record Caption(String text, double from, double to) {}

    /** Where a caption's label is centred, as a position on the x axis, and its row upward from the plot. */
    private record Placed(Caption caption, double centre, double halfWidth, int row) {}

    private final List<Caption> captions = new ArrayList<>();
    private final List<Placed> labels = new ArrayList<>();
    private final List<XyChart.Mark> limits;
    private final Scale y;

    /** Labels are placed for a plot of at least that width. */
    Marks(XyChart chart, Scale x, Scale y, double plotWidth) {
        this.y = y;
        limits = chart.limits().stream()
                .filter(limit -> Scale.shows(y.axis(), limit.value()))
                .sorted(Comparator.comparingDouble(XyChart.Mark::value).reversed())
                .toList();
        for (XyChart.Band band : chart.bands()) {
            if (band.to() >= x.low() && band.from() <= x.high()) {
                captions.add(new Caption(band.label(), x.position(band.from()), x.position(band.to())));
            }
        }
        for (XyChart.Mark marker : chart.markers()) {
            if (Scale.shows(x.axis(), marker.value())) {
                captions.add(new Caption(marker.label(), x.position(marker.value()), x.position(marker.value())));
            }
        }
        captions.forEach(caption -> place(caption, plotWidth));
    }

    /** The space that the labels need above the plot. */
    double headroom() {
        int rows = labels.stream().mapToInt(label -> label.row() + 1).max().orElse(0);
        return MARGIN + rows * Lettering.SMALL.lineHeight();
    }

    void draw(Graphics2D graphics, Rectangle2D plot) {
        graphics.setPaint(Palette.INK);
        for (Caption caption : captions) {
            boolean marker = caption.from() == caption.to();
            graphics.setStroke(marker ? Palette.THIN : Palette.THIN_DASHED);
            if (marker || caption.from() > 0) {
                drawVertical(graphics, plot, caption.from());
            }
            if (!marker && caption.to() < 1 && !startsBand(caption.to())) {
                drawVertical(graphics, plot, caption.to());
            }
        }
        for (Placed label : labels) {
            double x = plot.getMinX() + label.centre() * plot.getWidth();
            double middle = plot.getMinY() - 3 - (label.row() + 0.5) * Lettering.SMALL.lineHeight();
            Lettering.SMALL.drawCentred(graphics, label.caption().text(), Palette.INK, x, middle);
        }
        drawLimits(graphics, plot);
    }

    /** Takes the lowest row with room; a label that finds none is left out. */
    private void place(Caption caption, double plotWidth) {
        String text = Lettering.SMALL.fit(caption.text(), plotWidth - MARGIN);
        double halfWidth = (Lettering.SMALL.width(text) + MARGIN) / plotWidth / 2;
        double centre = Math.max(halfWidth, Math.min(1 - halfWidth, (caption.from() + caption.to()) / 2));
        for (int row = 0; row < MOST_ROWS && !text.isEmpty(); row++) {
            Placed label = new Placed(new Caption(text, caption.from(), caption.to()), centre, halfWidth, row);
            if (labels.stream().noneMatch(other -> collide(label, other))) {
                labels.add(label);
                return;
            }
        }
    }

    private static boolean collide(Placed a, Placed b) {
        return a.row() == b.row() && Math.abs(a.centre() - b.centre()) < a.halfWidth() + b.halfWidth();
    }

    /** Whether the next band draws this line, give or take the one byte between two ranges of sizes. */
    private boolean startsBand(double position) {
        return captions.stream().anyMatch(other -> other.to() > position && Math.abs(other.from() - position) < 0.002);
    }

    private static void drawVertical(Graphics2D graphics, Rectangle2D plot, double position) {
        double x = plot.getMinX() + position * plot.getWidth();
        graphics.draw(new Line2D.Double(x, plot.getMaxY(), x, plot.getMinY() - 3));
    }

    /** Labels go at the left, where rising curves leave room: above their lines if they can, or else below. */
    private void drawLimits(Graphics2D graphics, Rectangle2D plot) {
        Color colour = Palette.of(Colour.ALERT);
        double line = Lettering.SMALL.lineHeight();
        double free = plot.getMinY();
        for (XyChart.Mark limit : limits) {
            double level = plot.getMaxY() - y.position(limit.value()) * plot.getHeight();
            graphics.setPaint(colour);
            graphics.setStroke(Palette.DASHED);
            graphics.draw(new Line2D.Double(plot.getMinX(), level, plot.getMaxX(), level));
            double top = level - line - 1 >= free ? level - line - 1 : Math.max(free, level + 2);
            String text = Lettering.SMALL.fit(limit.label(), plot.getWidth() - MARGIN);
            Lettering.SMALL.drawFrom(graphics, text, colour, plot.getMinX() + MARGIN, top + line / 2);
            free = Math.max(level, top + line);
        }
    }
}
