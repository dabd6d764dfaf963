package org.btlsim.reports.document;

import java.util.List;

/**
 * A grid of cells, darker where the value is higher. It stays readable up to about 24 columns.
 *
 * @param scale what the values are
 */
public record HeatMap(String title, Axis scale, List<String> rows, List<String> columns, List<Cell> cells)
        implements Chart {
    /**
     * A cell; one that is not given stays blank.
     *
     * @param value NaN for none, such as a pair with no path, which is drawn grey
     * @param label lines to print in the cell; those that do not fit are dropped from the end
     */
    public record Cell(int row, int column, double value, List<String> label) {
        public Cell {
            label = List.copyOf(label);
        }
    }

    public HeatMap {
        rows = List.copyOf(rows);
        columns = List.copyOf(columns);
        cells = List.copyOf(cells);
    }
}
