package org.btlsim.reports.chart;

import java.awt.Color;
import java.util.List;
import org.btlsim.reports.document.Colour;
import org.btlsim.reports.document.HeatMap;
import org.jfree.chart.annotations.XYTextAnnotation;
import org.jfree.chart.axis.AxisLocation;
import org.jfree.chart.axis.SymbolAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.LookupPaintScale;
import org.jfree.chart.renderer.xy.XYBlockRenderer;
import org.jfree.chart.title.PaintScaleLegend;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.data.xy.DefaultXYZDataset;

/** Draws a grid of shaded cells, with the scale of shades below it. */
final class HeatMapPicture {
    private static final int NARROWEST_CELL = 56;
    private static final int LONGEST_HEADING = 200;
    private static final int SHADES = 20;
    private static final int MARGIN = 6;

    private HeatMapPicture() {}

    static Picture of(HeatMap map, int leastWidth) {
        SymbolAxis columns = axis(map.columns());
        SymbolAxis rows = axis(map.rows());
        rows.setInverted(true);
        double beside = 2 * Picture.PADDING + widest(rows) + 5 * MARGIN;
        int width = (int)
                Math.max(leastWidth, beside + NARROWEST_CELL * map.columns().size());
        double cellWidth = (width - beside) / Math.max(1, map.columns().size());
        columns.setVerticalTickLabels(widest(columns) + 2 * MARGIN > cellWidth);
        double above = 3 * MARGIN + (columns.isVerticalTickLabels() ? widest(columns) : Lettering.SMALL.lineHeight());
        int lines = map.cells().stream()
                .mapToInt(cell -> linesShown(cell, cellWidth))
                .max()
                .orElse(1);
        double cellHeight = lines * Lettering.SMALL.lineHeight() + 3 * MARGIN;

        Scale scale = Scale.spanning(map.scale(), map.cells().stream().mapToDouble(HeatMap.Cell::value))
                .rounded();
        XYBlockRenderer blocks = new XYBlockRenderer();
        blocks.setPaintScale(shades(scale));
        blocks.setBlockWidth(1 - 2 / cellWidth);
        blocks.setBlockHeight(1 - 2 / cellHeight);
        XYPlot plot = Picture.xyPlot(columns, rows);
        plot.setDomainAxisLocation(AxisLocation.TOP_OR_LEFT);
        plot.setDomainGridlinesVisible(false);
        plot.setRangeGridlinesVisible(false);
        plot.setDataset(dataset(map.cells()));
        plot.setRenderer(blocks);
        for (HeatMap.Cell cell : map.cells()) {
            Color ink = Palette.textOn((Color) blocks.getPaintScale().getPaint(shadedValue(cell)));
            label(plot, cell, ink, cellWidth, cellHeight);
        }
        PaintScaleLegend key = new PaintScaleLegend(blocks.getPaintScale(), new ScaleAxis(scale));
        key.setPosition(RectangleEdge.BOTTOM);
        key.setAxisLocation(AxisLocation.BOTTOM_OR_LEFT);
        key.setSubdivisionCount(SHADES);
        key.setMargin(MARGIN, width / 5.0, 0, width / 5.0);
        double height = above + cellHeight * Math.max(1, map.rows().size());
        return new Picture(map.title(), plot, width, height).add(key);
    }

    private static SymbolAxis axis(List<String> names) {
        SymbolAxis axis = new SymbolAxis(
                null,
                names.stream()
                        .map(name -> Lettering.SMALL.fit(name, LONGEST_HEADING))
                        .toArray(String[]::new));
        ScaleAxis.style(axis);
        axis.setTickLabelPaint(Palette.INK);
        axis.setGridBandsVisible(false);
        axis.setAxisLineVisible(false);
        axis.setRange(-0.5, Math.max(1, names.size()) - 0.5);
        return axis;
    }

    private static double widest(SymbolAxis axis) {
        return Lettering.SMALL.widest(List.of(axis.getSymbols()));
    }

    private static LookupPaintScale shades(Scale scale) {
        LookupPaintScale shades = new LookupPaintScale(scale.low(), Math.nextUp(scale.high()), Palette.GRID);
        for (int step = 0; step < SHADES; step++) {
            double from = scale.low() + (scale.high() - scale.low()) * step / SHADES;
            shades.add(from, Palette.tint(Palette.of(Colour.of(0)), 0.12 + 0.88 * (step + 0.5) / SHADES));
        }
        return shades;
    }

    private static DefaultXYZDataset dataset(List<HeatMap.Cell> cells) {
        DefaultXYZDataset dataset = new DefaultXYZDataset();
        dataset.addSeries(0, new double[][] {
            cells.stream().mapToDouble(HeatMap.Cell::column).toArray(),
            cells.stream().mapToDouble(HeatMap.Cell::row).toArray(),
            cells.stream().mapToDouble(HeatMapPicture::shadedValue).toArray()
        });
        return dataset;
    }

    /** A cell without a value lies off the scale, and so is grey. */
    private static double shadedValue(HeatMap.Cell cell) {
        return Double.isFinite(cell.value()) ? cell.value() : Double.NEGATIVE_INFINITY;
    }

    private static void label(XYPlot plot, HeatMap.Cell cell, Color ink, double cellWidth, double cellHeight) {
        int lines = linesShown(cell, cellWidth);
        for (int line = 0; line < lines; line++) {
            double y = cell.row() + (line - (lines - 1) / 2.0) * Lettering.SMALL.lineHeight() / cellHeight;
            XYTextAnnotation text =
                    new XYTextAnnotation(Lettering.SMALL.fit(cell.label().get(line), cellWidth - 2), cell.column(), y);
            text.setFont(Lettering.SMALL.font());
            text.setPaint(ink);
            plot.addAnnotation(text);
        }
    }

    /** The first line is always shown, if need be shortened. */
    private static int linesShown(HeatMap.Cell cell, double cellWidth) {
        int lines = Math.min(1, cell.label().size());
        while (lines < cell.label().size() && Lettering.SMALL.width(cell.label().get(lines)) <= cellWidth - MARGIN) {
            lines++;
        }
        return lines;
    }
}
