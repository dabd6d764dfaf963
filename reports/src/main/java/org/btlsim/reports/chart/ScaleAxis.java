package org.btlsim.reports.chart;

import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.btlsim.simulator.text.Printable;
import org.jfree.chart.axis.AxisState;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTick;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.TextAnchor;

/** Draws a {@link Scale}, with as many ticks as have room for their labels. */
@SuppressWarnings("serial")
final class ScaleAxis extends NumberAxis {
    private static final int MOST_TICKS = 14;
    private static final int LEAST_VERTICAL_GAP = 28;
    private static final int LEAST_LABEL_GAP = 12;

    private final Scale scale;

    ScaleAxis(Scale scale) {
        super(Printable.line(scale.axis().unit().label(scale.axis().label())));
        this.scale = scale;
        setRange(scale.low(), scale.high());
        style(this);
    }

    static void style(org.jfree.chart.axis.Axis axis) {
        axis.setLabelFont(Lettering.LABEL.font());
        axis.setLabelPaint(Palette.INK);
        axis.setTickLabelFont(Lettering.SMALL.font());
        axis.setTickLabelPaint(Palette.MUTED);
        axis.setAxisLinePaint(Palette.MUTED);
        axis.setTickMarkPaint(Palette.MUTED);
    }

    @Override
    public double valueToJava2D(double value, Rectangle2D area, RectangleEdge edge) {
        return RectangleEdge.isTopOrBottom(edge)
                ? area.getMinX() + scale.position(value) * area.getWidth()
                : area.getMaxY() - scale.position(value) * area.getHeight();
    }

    @Override
    public List<NumberTick> refreshTicks(Graphics2D graphics, AxisState state, Rectangle2D area, RectangleEdge edge) {
        boolean horizontal = RectangleEdge.isTopOrBottom(edge);
        int most = MOST_TICKS;
        while (most > 1 && isCrowded(scale.ticks(most), area, horizontal)) {
            most--;
        }
        TextAnchor anchor = horizontal ? TextAnchor.TOP_CENTER : TextAnchor.CENTER_RIGHT;
        List<NumberTick> ticks = new ArrayList<>();
        for (double value : scale.ticks(most)) {
            ticks.add(new NumberTick(value, label(value), anchor, anchor, 0));
        }
        return ticks;
    }

    /** JFreeChart would draw a turned label as outlines, which in SVG are neither text nor small. */
    @Override
    protected AxisState drawLabel(
            String label,
            Graphics2D graphics,
            Rectangle2D plot,
            Rectangle2D area,
            RectangleEdge edge,
            AxisState state) {
        if (RectangleEdge.isTopOrBottom(edge)) {
            return super.drawLabel(label, graphics, plot, area, edge, state);
        }
        double x = state.getCursor() - getLabelInsets().getRight() - Lettering.LABEL.lineHeight() / 2;
        AffineTransform upright = graphics.getTransform();
        graphics.rotate(-Math.PI / 2, x, area.getCenterY());
        Lettering.LABEL.drawCentred(
                graphics, Lettering.LABEL.fit(label, plot.getHeight()), Palette.INK, x, area.getCenterY());
        graphics.setTransform(upright);
        return state;
    }

    private boolean isCrowded(List<Double> ticks, Rectangle2D area, boolean horizontal) {
        double length = horizontal ? area.getWidth() : area.getHeight();
        for (int i = 1; i < ticks.size(); i++) {
            double before = ticks.get(i - 1);
            double tick = ticks.get(i);
            double needed = horizontal
                    ? Lettering.SMALL.width(label(before) + label(tick)) / 2 + LEAST_LABEL_GAP
                    : LEAST_VERTICAL_GAP;
            if ((scale.position(tick) - scale.position(before)) * length < needed) {
                return true;
            }
        }
        return false;
    }

    private String label(double value) {
        return scale.axis().unit().format(value);
    }
}
