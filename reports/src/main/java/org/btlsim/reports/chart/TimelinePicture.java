package org.btlsim.reports.chart;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.btlsim.reports.document.Axis;
import org.btlsim.reports.document.Timeline;
import org.btlsim.reports.document.Unit;
import org.jfree.chart.LegendItem;
import org.jfree.chart.plot.XYPlot;

/** Draws a lane for each rail, with a bar for each thing that it does. */
final class TimelinePicture {
    private static final int PITCH = 40;
    private static final int BAR = 26;
    private static final double HANDSHAKE_TINT = 0.38;

    /** A handshake would vanish beside a large message. */
    private static final double NARROWEST = 3;

    private TimelinePicture() {}

    static Picture of(Timeline timeline, int width) {
        List<Timeline.Span> spans =
                timeline.lanes().stream().flatMap(lane -> lane.spans().stream()).toList();
        Scale time =
                Scale.spanning(Axis.linear("Time", Unit.SECONDS), spans.stream().mapToDouble(Timeline.Span::to));
        NamedRows rows =
                new NamedRows(timeline.lanes().stream().map(Timeline.Lane::name).toList(), width);
        XYPlot plot = Picture.xyPlot(new ScaleAxis(time), Picture.hiddenAxis());
        plot.setRangeGridlinesVisible(false);
        plot.setInsets(rows.margins(26));
        return new Picture(timeline.title(), plot, width, rows.plotHeight(PITCH))
                .withLegend(spans.stream().anyMatch(Timeline.Span::control) ? legend() : List.of())
                .withOverlay((graphics, area) -> {
                    rows.drawNames(graphics, area);
                    for (int row = 0; row < timeline.lanes().size(); row++) {
                        Rectangle2D strip = new Rectangle2D.Double(
                                area.getX(), rows.middle(row, area) - BAR / 2.0, area.getWidth(), BAR);
                        drawLane(graphics, timeline.lanes().get(row), strip, time);
                    }
                });
    }

    private static List<LegendItem> legend() {
        return List.of(
                Picture.swatch("Handshake", Palette.tint(Palette.MUTED, HANDSHAKE_TINT)),
                Picture.swatch("Payload", Palette.MUTED));
    }

    private static void drawLane(Graphics2D graphics, Timeline.Lane lane, Rectangle2D strip, Scale time) {
        if (lane.spans().isEmpty()) {
            Lettering.SMALL.drawFrom(graphics, "idle", Palette.MUTED, strip.getX() + 6, strip.getCenterY());
        }
        double taken = strip.getX();
        for (Timeline.Span span : lane.spans()) {
            double left = strip.getX() + strip.getWidth() * time.position(span.from());
            double right = strip.getX() + strip.getWidth() * time.position(span.to());
            // A span that was widened pushes the next one along by those few pixels.
            left = taken > left && taken - left < 4 * NARROWEST ? taken : left;
            taken = Math.max(right, left + NARROWEST);
            Rectangle2D bar = new Rectangle2D.Double(left, strip.getY(), taken - left - 1, BAR);
            Color colour = Palette.tint(Palette.of(lane.colour()), span.control() ? HANDSHAKE_TINT : 1);
            graphics.setPaint(colour);
            graphics.fill(bar);
            boolean last = span.equals(lane.spans().get(lane.spans().size() - 1));
            drawLabel(graphics, span.label(), bar, colour, last ? strip.getMaxX() - taken : 0);
        }
    }

    /** Inside the bar if it fits, or else in the room after it, or else not at all. */
    private static void drawLabel(Graphics2D graphics, String label, Rectangle2D bar, Color colour, double roomAfter) {
        double needed = Lettering.SMALL.width(label) + 8;
        if (needed <= bar.getWidth()) {
            Lettering.SMALL.drawCentred(graphics, label, Palette.textOn(colour), bar.getCenterX(), bar.getCenterY());
        } else if (needed <= roomAfter) {
            Lettering.SMALL.drawFrom(graphics, label, Palette.INK, bar.getMaxX() + 6, bar.getCenterY());
        }
    }
}
