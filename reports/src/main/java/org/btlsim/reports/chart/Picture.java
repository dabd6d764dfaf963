package org.btlsim.reports.chart;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.function.BiConsumer;
import org.btlsim.simulator.text.Printable;
import org.jfree.chart.ChartRenderingInfo;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.LegendItem;
import org.jfree.chart.LegendItemCollection;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.block.RectangleConstraint;
import org.jfree.chart.plot.CrosshairState;
import org.jfree.chart.plot.Plot;
import org.jfree.chart.plot.PlotRenderingInfo;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.title.LegendTitle;
import org.jfree.chart.title.TextTitle;
import org.jfree.chart.title.Title;
import org.jfree.chart.ui.HorizontalAlignment;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.data.Range;

/** A plot with its title and legend. It grows in height to hold them, so the plot is never squeezed. */
final class Picture {
    /** The margin around everything. */
    static final int PADDING = 8;

    private static final int TITLE_LINES = 3;

    private final String title;
    private final JFreeChart chart;
    private final int width;
    private int height;
    private BiConsumer<Graphics2D, Rectangle2D> overlay = (graphics, area) -> {};

    Picture(String title, Plot plot, int width, double plotHeight) {
        this.title = Printable.line(title);
        this.width = width;
        height = (int) Math.ceil(plotHeight) + 2 * PADDING;
        plot.setOutlineVisible(false);
        plot.setBackgroundPaint(null);
        chart = new JFreeChart(null, null, plot, false);
        chart.setBackgroundPaint(Color.WHITE);
        chart.setPadding(new RectangleInsets(PADDING, PADDING, PADDING, PADDING));
        chart.getRenderingHints().put(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        chart.setTextAntiAlias(true);
        addHeading(title, Lettering.TITLE, Palette.INK);
    }

    private void addHeading(String text, Lettering lettering, Color colour) {
        TextTitle heading = new TextTitle(lettering.fit(text, TITLE_LINES * width), lettering.font());
        heading.setPaint(colour);
        heading.setHorizontalAlignment(HorizontalAlignment.LEFT);
        heading.setTextAlignment(HorizontalAlignment.LEFT);
        heading.setPadding(0, 0, 6, 0);
        add(heading);
    }

    /** A plot with a light grid and its axes hard against it. */
    @SuppressWarnings("serial")
    static XYPlot xyPlot(NumberAxis x, NumberAxis y) {
        XYPlot plot = new XYPlot(null, x, y, new XYLineAndShapeRenderer()) {
            @Override
            public boolean render(
                    Graphics2D graphics, Rectangle2D area, int index, PlotRenderingInfo info, CrosshairState state) {
                // A point on the edge of the plot is drawn whole.
                graphics.setClip(null);
                return super.render(graphics, area, index, info, state);
            }
        };
        plot.setAxisOffset(RectangleInsets.ZERO_INSETS);
        plot.setDomainGridlinePaint(Palette.GRID);
        plot.setDomainGridlineStroke(Palette.THIN);
        plot.setRangeGridlinePaint(Palette.GRID);
        plot.setRangeGridlineStroke(Palette.THIN);
        return plot;
    }

    /** An empty plot, for a picture that is all overlay. */
    static XYPlot blankPlot(RectangleInsets margins) {
        XYPlot plot = xyPlot(hiddenAxis(), hiddenAxis());
        plot.setInsets(margins);
        plot.setDomainGridlinesVisible(false);
        plot.setRangeGridlinesVisible(false);
        return plot;
    }

    static NumberAxis hiddenAxis() {
        NumberAxis axis = new NumberAxis();
        axis.setVisible(false);
        return axis;
    }

    /** A legend entry with a square of colour. */
    static LegendItem swatch(String label, Color colour) {
        return new LegendItem(label, null, null, null, new Rectangle2D.Double(-6, -6, 12, 12), colour);
    }

    /** A legend's label, short enough for a picture of that width. */
    static String legendLabel(String text, int width) {
        return Lettering.LABEL.fit(text, width - 90);
    }

    /** With a line under the title. */
    Picture withCaption(String caption) {
        addHeading(caption, Lettering.LABEL, Palette.MUTED);
        return this;
    }

    Picture withLegend(List<LegendItem> items) {
        if (items.isEmpty()) {
            return this;
        }
        LegendItemCollection entries = new LegendItemCollection();
        items.forEach(entries::add);
        LegendTitle legend = new LegendTitle(() -> entries);
        legend.setPosition(RectangleEdge.BOTTOM);
        legend.setItemFont(Lettering.LABEL.font());
        legend.setItemPaint(Palette.INK);
        legend.setItemLabelPadding(new RectangleInsets(2, 4, 2, 16));
        return add(legend);
    }

    /** Adds a part above or below the plot. */
    Picture add(Title part) {
        Graphics2D scratch = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).createGraphics();
        scratch.addRenderingHints(chart.getRenderingHints());
        RectangleConstraint room =
                new RectangleConstraint(new Range(0, width - 2.0 * PADDING), new Range(0, Short.MAX_VALUE));
        height += (int) Math.ceil(part.arrange(scratch, room).height);
        scratch.dispose();
        chart.addSubtitle(part);
        return this;
    }

    /** With what is drawn last, given the rectangle between the axes. */
    Picture withOverlay(BiConsumer<Graphics2D, Rectangle2D> drawing) {
        overlay = drawing;
        return this;
    }

    String title() {
        return title;
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    void draw(Graphics2D graphics) {
        ChartRenderingInfo layout = new ChartRenderingInfo(null);
        chart.draw(graphics, new Rectangle2D.Double(0, 0, width, height), layout);
        overlay.accept(graphics, layout.getPlotInfo().getDataArea());
    }
}
