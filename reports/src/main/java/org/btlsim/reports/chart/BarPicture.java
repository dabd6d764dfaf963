package org.btlsim.reports.chart;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Paint;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.btlsim.reports.document.BarChart;
import org.btlsim.reports.document.Colour;
import org.jfree.chart.LegendItem;
import org.jfree.chart.axis.AxisLocation;
import org.jfree.chart.axis.CategoryAxis;
import org.jfree.chart.plot.CategoryPlot;
import org.jfree.chart.plot.PlotOrientation;
import org.jfree.chart.renderer.category.BarRenderer;
import org.jfree.chart.renderer.category.StandardBarPainter;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.data.category.CategoryDataset;
import org.jfree.data.category.DefaultCategoryDataset;

/** Draws groups of horizontal bars, each with its value at its end. */
final class BarPicture {
    private static final int BAR = 20;
    private static final int GAP = 12;

    private BarPicture() {}

    static Picture of(BarChart chart, int width) {
        Scale scale = Scale.spanning(
                        chart.axis(),
                        chart.groups().stream()
                                .flatMap(group -> group.values().stream())
                                .mapToDouble(Double::doubleValue))
                .rounded();
        NamedRows rows =
                new NamedRows(chart.groups().stream().map(BarChart.Group::label).toList(), width);
        double pitch = BAR * chart.measures().size() + GAP;
        CategoryPlot plot =
                new CategoryPlot(dataset(chart), groupAxis(chart, pitch), new ScaleAxis(scale), bars(chart));
        plot.setOrientation(PlotOrientation.HORIZONTAL);
        plot.setRangeAxisLocation(AxisLocation.BOTTOM_OR_LEFT);
        plot.setAxisOffset(RectangleInsets.ZERO_INSETS);
        plot.setRangeGridlinePaint(Palette.GRID);
        plot.setRangeGridlineStroke(Palette.THIN);
        plot.setInsets(rows.margins(56));
        return new Picture(chart.title(), plot, width, rows.plotHeight(pitch))
                .withLegend(legend(chart, width))
                .withOverlay((graphics, area) -> {
                    rows.drawNames(graphics, area);
                    drawValues(graphics, area, rows, chart, scale);
                });
    }

    /** Keyed by position, since two groups may have one label. */
    private static CategoryDataset dataset(BarChart chart) {
        DefaultCategoryDataset dataset = new DefaultCategoryDataset();
        for (int group = 0; group < chart.groups().size(); group++) {
            for (int measure = 0; measure < chart.measures().size(); measure++) {
                Double value = chart.groups().get(group).values().get(measure);
                dataset.addValue(
                        Double.isFinite(value) ? value : null, Integer.valueOf(measure), Integer.valueOf(group));
            }
        }
        return dataset;
    }

    /** Gives each group an equal row, with half a gap above and below its bars. */
    private static CategoryAxis groupAxis(BarChart chart, double pitch) {
        int groups = Math.max(1, chart.groups().size());
        double gap = GAP / (pitch * groups);
        CategoryAxis axis = new CategoryAxis();
        axis.setVisible(false);
        axis.setLowerMargin(gap / 2);
        axis.setUpperMargin(gap / 2);
        axis.setCategoryMargin(gap * (groups - 1));
        return axis;
    }

    @SuppressWarnings("serial")
    private static BarRenderer bars(BarChart chart) {
        BarRenderer bars = new BarRenderer() {
            @Override
            public Paint getItemPaint(int measure, int group) {
                return shade(Palette.of(chart.groups().get(group).colour()), measure, chart);
            }
        };
        bars.setBarPainter(new StandardBarPainter());
        bars.setShadowVisible(false);
        bars.setItemMargin(0);
        return bars;
    }

    private static Color shade(Color colour, int measure, BarChart chart) {
        return Palette.tint(
                colour, 1 - 0.62 * measure / Math.max(1, chart.measures().size() - 1));
    }

    private static void drawValues(Graphics2D graphics, Rectangle2D area, NamedRows rows, BarChart chart, Scale scale) {
        for (int group = 0; group < chart.groups().size(); group++) {
            List<Double> values = chart.groups().get(group).values();
            double middle = rows.middle(group, area);
            for (int measure = 0; measure < values.size(); measure++) {
                double value = values.get(measure);
                boolean known = Double.isFinite(value);
                double x = area.getMinX() + area.getWidth() * scale.position(known ? Math.max(0, value) : 0);
                double y = middle + BAR * (measure - (values.size() - 1) / 2.0);
                String text = known ? chart.axis().unit().format(value) : "unknown";
                Lettering.SMALL.drawFrom(graphics, text, Palette.INK, x + 5, y);
            }
        }
    }

    private static List<LegendItem> legend(BarChart chart, int width) {
        List<Colour> colours =
                chart.groups().stream().map(BarChart.Group::colour).distinct().toList();
        Color colour = Palette.of(colours.size() == 1 ? colours.get(0) : Colour.NEUTRAL);
        List<LegendItem> items = new ArrayList<>();
        for (String measure : chart.measures()) {
            items.add(Picture.swatch(Picture.legendLabel(measure, width), shade(colour, items.size(), chart)));
        }
        return items.size() > 1 ? items : List.of();
    }
}
