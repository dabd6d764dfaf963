package org.btlsim.reports.text;

import java.util.ArrayList;
import java.util.List;
import org.btlsim.reports.document.Table;
import org.btlsim.simulator.text.Printable;

/** Aligns a table's columns. */
final class TextTable {
    private static final String GAP = "  ";
    private static final int NARROWEST_WRAPPED_COLUMN = 36;

    private final List<Table.Column> columns;
    private final List<List<String>> rows = new ArrayList<>();
    private final int[] widths;

    private TextTable(Table table) {
        columns = table.columns();
        widths = new int[columns.size()];
        if (table.hasHeadings()) {
            measure(columns.stream().map(Table.Column::heading).toList());
        }
        table.rows().forEach(this::measure);
    }

    static String render(Table table) {
        StringBuilder out = new StringBuilder();
        if (!table.caption().isEmpty()) {
            out.append(Prose.paragraph("", "", table.caption()));
        }
        TextTable aligned = new TextTable(table);
        for (List<String> row : aligned.rows) {
            out.append(aligned.line(row).stripTrailing()).append('\n');
        }
        return out.toString();
    }

    private void measure(List<String> cells) {
        List<String> shown = new ArrayList<>(cells.size());
        for (int i = 0; i < cells.size(); i++) {
            shown.add(Printable.line(cells.get(i)));
            widths[i] = Math.max(widths[i], Prose.width(shown.get(i)));
        }
        rows.add(shown);
    }

    private String line(List<String> cells) {
        StringBuilder line = new StringBuilder();
        int start = 0;
        for (int i = 0; i < cells.size(); i++) {
            String cell = cells.get(i);
            String padding = " ".repeat(widths[i] - Prose.width(cell));
            if (columns.get(i).alignedRight()) {
                line.append(padding).append(cell);
            } else {
                line.append(i == cells.size() - 1 ? wrapped(cell, start) : cell + padding);
            }
            line.append(GAP);
            start += widths[i] + GAP.length();
        }
        return line.toString();
    }

    private static String wrapped(String cell, int start) {
        int room = Math.max(NARROWEST_WRAPPED_COLUMN, Prose.WIDTH - start);
        return Prose.width(cell) <= room ? cell : String.join("\n" + " ".repeat(start), Prose.wrap(cell, room, room));
    }
}
