package org.btlsim.reports.chart;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import org.btlsim.reports.document.XyChart;
import org.btlsim.simulator.text.Numbers;

/** Labels stacked shares where they end, and draws beside them a column of what each should be. */
final class ShareGauge {
    /** What the column takes from the picture's width. */
    static final int ROOM = 68;

    private static final int GAP = 12;
    private static final int WIDTH = 50;

    /** Dashed lines that are any closer would hide the bands between them. */
    private static final int CLOSEST_LINES = 6;

    private ShareGauge() {}

    static void draw(List<XyChart.Share> shares, Graphics2D graphics, Rectangle2D plot) {
        if (shares.isEmpty()) {
            return;
        }
        double left = plot.getMaxX() + GAP;
        double middle = left + WIDTH / 2.0;
        Lettering.SMALL.drawCentred(graphics, "Should be", Palette.INK, middle, plot.getMinY() - 10);
        double fairFloor = plot.getMaxY();
        List<Double> lines = new ArrayList<>();
        for (XyChart.Share share : shares) {
            Color colour = Palette.of(share.colour());
            double fair = share.fair() * plot.getHeight();
            graphics.setPaint(colour);
            graphics.fill(new Rectangle2D.Double(left, fairFloor - fair, WIDTH, fair));
            if (fair > 0 && fairFloor < plot.getMaxY() && isClear(fairFloor, lines, CLOSEST_LINES)) {
                lines.add(fairFloor);
                graphics.setPaint(Color.WHITE);
                graphics.setStroke(Palette.DASHED);
                graphics.draw(new Line2D.Double(plot.getMinX(), fairFloor, left + WIDTH, fairFloor));
            }
            label(graphics, share.fair(), colour, middle, fairFloor, fair, List.of());
            fairFloor -= fair;
        }
        // These come last, so that no dashed line strikes them through.
        double actualFloor = plot.getMaxY();
        for (XyChart.Share share : shares) {
            double actual = share.actual() * plot.getHeight();
            Color colour = Palette.of(share.colour());
            label(graphics, share.actual(), colour, plot.getMaxX() - WIDTH / 2.0, actualFloor, actual, lines);
            actualFloor -= actual;
        }
    }

    /** A band too thin for its figure has it in the legend alone. */
    private static void label(
            Graphics2D graphics, double share, Color band, double x, double floor, double height, List<Double> lines) {
        if (height >= 0.75 * Lettering.SMALL.lineHeight()) {
            String text = Numbers.percent(share);
            // A figure on a dashed line would be read as the line's own.
            double step = Lettering.SMALL.lineHeight();
            double middle = floor - height / 2;
            double y = DoubleStream.of(middle, middle - step, middle + step)
                    .filter(level -> Math.abs(level - middle) + step / 2 <= height / 2)
                    .filter(level -> isClear(level, lines, step / 2))
                    .findFirst()
                    .orElse(middle);
            // The backing hides a marker's line.
            graphics.setPaint(band);
            graphics.fill(Lettering.SMALL
                    .box(text, x, y)
                    .createIntersection(new Rectangle2D.Double(x - WIDTH / 2.0, floor - height, WIDTH, height)));
            Lettering.SMALL.drawCentred(graphics, text, Palette.textOn(band), x, y);
        }
    }

    private static boolean isClear(double level, List<Double> lines, double distance) {
        return lines.stream().allMatch(line -> Math.abs(line - level) >= distance);
    }
}
