package org.btlsim.reports.document;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A table for people, its cells already worded. In text, a long last column that is aligned left wraps.
 *
 * <pre>{@code
 * Table.builder().left("Rail", "BTL").right("Weight").row("eth0", "tcp", "71.4%").build()
 * }</pre>
 *
 * @param caption empty for none
 */
public record Table(String caption, List<Column> columns, List<List<String>> rows) implements Block {
    /** Numbers are aligned right, words left. */
    public record Column(String heading, boolean alignedRight) {}

    public Table {
        columns = List.copyOf(columns);
        rows = List.copyOf(rows);
        for (List<String> row : rows) {
            if (row.size() != columns.size()) {
                throw new IllegalArgumentException(columns.size() + " columns, but the row " + row);
            }
        }
    }

    public static Builder builder() {
        return new Builder();
    }

    /** A table of names and values may have none. */
    public boolean hasHeadings() {
        return columns.stream().anyMatch(column -> !column.heading().isEmpty());
    }

    /** Takes the columns in order, then the rows. */
    public static final class Builder {
        private final List<Column> columns = new ArrayList<>();
        private final List<List<String>> rows = new ArrayList<>();
        private String caption = "";

        private Builder() {}

        public Builder caption(String text) {
            caption = text;
            return this;
        }

        /** Adds columns of words. */
        public Builder left(String... headings) {
            return columns(headings, false);
        }

        /** Adds columns of numbers. */
        public Builder right(String... headings) {
            return columns(headings, true);
        }

        /** Adds a row; cells left out at its end are blank. */
        public Builder row(String... cells) {
            return row(List.of(cells));
        }

        /** Adds a row; cells left out at its end are blank. */
        public Builder row(List<String> cells) {
            List<String> row = new ArrayList<>(cells);
            row.addAll(Collections.nCopies(Math.max(0, columns.size() - cells.size()), ""));
            rows.add(List.copyOf(row));
            return this;
        }

        public Table build() {
            return new Table(caption, columns, rows);
        }

        private Builder columns(String[] headings, boolean alignedRight) {
            for (String heading : headings) {
                columns.add(new Column(heading, alignedRight));
            }
            return this;
        }
    }
}
