package org.btlsim.reports.chart;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.jfree.chart.ui.RectangleInsets;

/** Rows of equal height, each named to the left of the plot. */
final class NamedRows {
    private static final int GAP = 8;
    private static final int AXIS_HEIGHT = 44;
    private static final double WIDEST_SHARE = 0.4;

    private final List<String> names;

    NamedRows(List<String> names, int pictureWidth) {
        this.names = names.stream()
                .map(name -> Lettering.LABEL.fit(name, WIDEST_SHARE * pictureWidth))
                .toList();
    }

    /** What the names take from the width. */
    double width() {
        return Lettering.LABEL.widest(names) + GAP;
    }

    RectangleInsets margins(double right) {
        return new RectangleInsets(0, width(), 0, right);
    }

    /** With an axis below the rows. */
    double plotHeight(double pitch) {
        return Math.max(1, names.size()) * pitch + AXIS_HEIGHT;
    }

    double middle(int row, Rectangle2D plot) {
        return plot.getMinY() + plot.getHeight() * (row + 0.5) / names.size();
    }

    void drawNames(Graphics2D graphics, Rectangle2D plot) {
        for (int row = 0; row < names.size(); row++) {
            Lettering.LABEL.drawUpTo(graphics, names.get(row), Palette.INK, plot.getMinX() - GAP, middle(row, plot));
        }
    }
}
