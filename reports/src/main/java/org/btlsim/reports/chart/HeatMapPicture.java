package org.btlsim.reports.chart;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.btlsim.reports.document.Colour;
import org.btlsim.reports.document.HeatMap;
import org.btlsim.reports.document.Unit;
import org.jfree.chart.ui.RectangleInsets;

/** Draws a grid of shaded cells, with the scale of shades below it. */
final class HeatMapPicture {
    private static final int NARROWEST_CELL = 48;
    private static final int WIDEST_CELL = 170;
    private static final int LONGEST_HEADING = 200;
    private static final int KEY_HEIGHT = 62;
    private static final int KEY_STEPS = 20;
    private static final int MARGIN = 6;
    private static final double SLANT = Math.toRadians(45);

    private final HeatMap map;
    private final Scale scale;
    private final Rows rows;
    private final List<String> headings;
    private final double cellWidth;
    private final double cellHeight;
    private final boolean slanted;

    private HeatMapPicture(HeatMap map, int width) {
        this.map = map;
        scale = Scale.spanning(map.scale(), map.cells().stream().mapToDouble(HeatMap.Cell::value))
                .rounded();
        rows = new Rows(map.rows(), width);
        headings = map.columns().stream()
                .map(name -> Lettering.LABEL.fit(name, LONGEST_HEADING))
                .toList();
        double room = (width - 2.0 * Picture.PADDING - rows.width()) / Math.max(1, headings.size());
        cellWidth = Math.floor(Math.max(NARROWEST_CELL, Math.min(WIDEST_CELL, room)));
        slanted = Lettering.LABEL.widest(headings) + MARGIN > cellWidth;
        int lines = map.cells().stream().mapToInt(this::linesShown).max().orElse(1);
        cellHeight = Math.max(1, lines) * Lettering.SMALL.lineHeight() + 3 * MARGIN;
    }

    static Picture of(HeatMap map, int width) {
        return new HeatMapPicture(map, width).picture(width);
    }

    private Picture picture(int leastWidth) {
        double rise = slanted ? Lettering.LABEL.widest(headings) * Math.sin(SLANT) : 0;
        double top = rise + Lettering.LABEL.lineHeight() + MARGIN;
        double used = 2 * Picture.PADDING + rows.width() + cellWidth * Math.max(1, headings.size());
        int width = (int) Math.max(leastWidth, used + Math.max(0, rise - cellWidth / 2 + MARGIN));
        RectangleInsets margins = new RectangleInsets(top, rows.width(), KEY_HEIGHT, width - used);
        double height = top + cellHeight * Math.max(1, map.rows().size()) + KEY_HEIGHT;
        return new Picture(map.title(), Picture.blankPlot(margins), width, height).withOverlay(this::draw);
    }

    private void draw(Graphics2D graphics, Rectangle2D grid) {
        rows.drawNames(graphics, grid);
        for (int column = 0; column < headings.size(); column++) {
            drawHeading(graphics, headings.get(column), grid.getX() + (column + 0.5) * cellWidth, grid.getY());
        }
        for (HeatMap.Cell cell : map.cells()) {
            drawCell(graphics, cell, grid.getX() + (cell.column() + 0.5) * cellWidth, rows.middle(cell.row(), grid));
        }
        drawKey(graphics, new Rectangle2D.Double(grid.getX(), grid.getMaxY() + 34, Math.min(240, grid.getWidth()), 10));
    }

    private void drawHeading(Graphics2D graphics, String heading, double x, double gridTop) {
        double y = gridTop - MARGIN - Lettering.LABEL.lineHeight() / 4;
        if (slanted) {
            AffineTransform upright = graphics.getTransform();
            graphics.rotate(-SLANT, x, y);
            Lettering.LABEL.drawFrom(graphics, heading, Palette.INK, x, y);
            graphics.setTransform(upright);
        } else {
            Lettering.LABEL.drawCentred(graphics, heading, Palette.INK, x, y);
        }
    }

    private void drawCell(Graphics2D graphics, HeatMap.Cell cell, double x, double y) {
        Color shade = Double.isFinite(cell.value()) ? shade(scale.position(cell.value())) : Palette.GRID;
        graphics.setPaint(shade);
        graphics.fill(
                new Rectangle2D.Double(x - cellWidth / 2 + 1, y - cellHeight / 2 + 1, cellWidth - 2, cellHeight - 2));
        int lines = linesShown(cell);
        for (int line = 0; line < lines; line++) {
            String text = Lettering.SMALL.fit(cell.label().get(line), cellWidth - 2);
            double middle = y + (line - (lines - 1) / 2.0) * Lettering.SMALL.lineHeight();
            Lettering.SMALL.drawCentred(graphics, text, Palette.textOn(shade), x, middle);
        }
    }

    /** The first line is always shown, if need be shortened. */
    private int linesShown(HeatMap.Cell cell) {
        int lines = Math.min(1, cell.label().size());
        while (lines < cell.label().size() && Lettering.SMALL.width(cell.label().get(lines)) <= cellWidth - MARGIN) {
            lines++;
        }
        return lines;
    }

    private void drawKey(Graphics2D graphics, Rectangle2D bar) {
        double step = bar.getWidth() / KEY_STEPS;
        for (int i = 0; i < KEY_STEPS; i++) {
            graphics.setPaint(shade((i + 0.5) / KEY_STEPS));
            // Each step runs on under the next, so that no seam shows.
            graphics.fill(new Rectangle2D.Double(
                    bar.getX() + i * step, bar.getY(), bar.getWidth() - i * step, bar.getHeight()));
        }
        Unit unit = map.scale().unit();
        double below = bar.getMaxY() + 10;
        Lettering.SMALL.drawFrom(graphics, unit.label(map.scale().label()), Palette.INK, bar.getX(), bar.getY() - 11);
        Lettering.SMALL.drawFrom(graphics, unit.format(scale.low()), Palette.MUTED, bar.getX(), below);
        Lettering.SMALL.drawUpTo(graphics, unit.format(scale.high()), Palette.MUTED, bar.getMaxX(), below);
    }

    private static Color shade(double position) {
        return Palette.tint(Palette.of(Colour.of(0)), 0.12 + 0.88 * position);
    }
}
