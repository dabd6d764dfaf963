package org.btlsim.reports.chart;

import java.awt.Color;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.btlsim.reports.document.Series;
import org.btlsim.reports.document.Series.Point;
import org.btlsim.reports.document.Series.Style;
import org.btlsim.reports.document.XyChart;
import org.jfree.chart.LegendItem;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYAreaRenderer;
import org.jfree.chart.renderer.xy.XYItemRenderer;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.data.xy.XYSeries;
import org.jfree.data.xy.XYSeriesCollection;

/** Draws lines, points and stacked areas. */
final class XyPicture {
    private static final int LOWEST_PLOT = 240;
    private static final double ASPECT = 0.4;
    private static final int RIGHT_MARGIN = 26;

    /** About what the y axis and the padding take from the width. */
    private static final int LEFT_MARGIN = 94;

    /** Points closer than this part of the plot cannot be told apart. */
    private static final double RESOLUTION = 0.001;

    private static final double DOT_RADIUS = 3.2;

    private XyPicture() {}

    static Picture of(XyChart chart, int width) {
        List<Series> layers = frontToBack(chart.series());
        Scale x = Scale.spanning(
                chart.x(), DoubleStream.concat(points(layers).mapToDouble(Point::x), values(chart.markers())));
        Scale y = Scale.spanning(
                        chart.y(), DoubleStream.concat(points(layers).mapToDouble(Point::y), values(chart.limits())))
                .rounded();
        XYPlot plot = Picture.xyPlot(new ScaleAxis(x), new ScaleAxis(y));
        for (int i = 0; i < layers.size(); i++) {
            plot.setDataset(i, new XYSeriesCollection(visible(layers.get(i), x, y)));
            plot.setRenderer(i, renderer(layers.get(i)));
        }
        int right = chart.shares().isEmpty() ? RIGHT_MARGIN : ShareGauge.ROOM;
        Marks marks = new Marks(chart, x, y, width - LEFT_MARGIN - right);
        plot.setInsets(new RectangleInsets(marks.headroom(), 0, 0, right));
        return new Picture(chart.title(), plot, width, Math.max(LOWEST_PLOT, ASPECT * width) + marks.headroom())
                .withLegend(legend(chart.series(), width))
                .withOverlay((graphics, area) -> {
                    marks.draw(graphics, area);
                    ShareGauge.draw(chart.shares(), graphics, area);
                });
    }

    /** Points lie over lines, and lines over areas. Each area reaches down to the axis, behind those before it. */
    private static List<Series> frontToBack(List<Series> all) {
        List<Series> layers = new ArrayList<>();
        for (Style style : List.of(Style.POINTS, Style.DASHED, Style.LINE)) {
            all.stream().filter(series -> series.style() == style).forEach(layers::add);
        }
        List<Point> top = List.of();
        for (Series series : all) {
            if (series.style() == Style.AREA) {
                top = stack(series.points(), top);
                layers.add(Series.area(series.name(), series.colour(), top));
            }
        }
        return layers;
    }

    private static List<Point> stack(List<Point> points, List<Point> below) {
        List<Point> stacked = new ArrayList<>(points.size());
        for (Point point : points) {
            double floor = below.isEmpty() ? 0 : below.get(stacked.size()).y();
            stacked.add(new Point(point.x(), floor + (Double.isFinite(point.y()) ? point.y() : 0)));
        }
        return stacked;
    }

    private static Stream<Point> points(List<Series> layers) {
        return layers.stream().flatMap(series -> series.points().stream());
    }

    private static DoubleStream values(List<XyChart.Mark> marks) {
        return marks.stream().mapToDouble(XyChart.Mark::value);
    }

    private static XYSeries visible(Series series, Scale x, Scale y) {
        XYSeries visible = new XYSeries(series.name(), false);
        Point last = new Point(Double.NaN, Double.NaN);
        for (Point point : series.points()) {
            double distance = Math.hypot(
                    x.position(point.x()) - x.position(last.x()), y.position(point.y()) - y.position(last.y()));
            if (Scale.shows(x.axis(), point.x()) && (Double.isNaN(distance) || distance >= RESOLUTION)) {
                visible.add(point.x(), Scale.shows(y.axis(), point.y()) ? point.y() : Double.NaN, false);
                last = point;
            }
        }
        return visible;
    }

    private static XYItemRenderer renderer(Series series) {
        XYItemRenderer renderer;
        if (series.style() == Style.AREA && series.points().size() > 1) {
            renderer = new XYAreaRenderer();
        } else {
            boolean dots = series.style() == Style.POINTS || series.points().size() == 1;
            XYLineAndShapeRenderer lines = new XYLineAndShapeRenderer(!dots, dots);
            lines.setDrawSeriesLineAsPath(true);
            lines.setDrawOutlines(false);
            renderer = lines;
        }
        renderer.setSeriesPaint(0, Palette.of(series.colour()));
        renderer.setSeriesStroke(0, stroke(series));
        renderer.setSeriesShape(0, dot());
        return renderer;
    }

    private static List<LegendItem> legend(List<Series> all, int width) {
        return all.stream()
                .filter(series -> !series.name().isEmpty())
                .map(series -> legendItem(series, Picture.legendLabel(series.name(), width)))
                .toList();
    }

    private static LegendItem legendItem(Series series, String label) {
        Color colour = Palette.of(series.colour());
        return switch (series.style()) {
            case AREA -> Picture.swatch(label, colour);
            case POINTS -> new LegendItem(label, null, null, null, dot(), colour);
            case LINE, DASHED ->
                new LegendItem(label, null, null, null, new Line2D.Double(-13, 0, 13, 0), stroke(series), colour);
        };
    }

    private static Stroke stroke(Series series) {
        return series.style() == Style.DASHED ? Palette.DASHED : Palette.LINE;
    }

    private static Shape dot() {
        return new Ellipse2D.Double(-DOT_RADIUS, -DOT_RADIUS, 2 * DOT_RADIUS, 2 * DOT_RADIUS);
    }
}
