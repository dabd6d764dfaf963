package org.btlsim.reports.csv;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.regex.Pattern;
import org.btlsim.reports.document.DataTable;
import org.btlsim.simulator.text.Printable;
import org.btlsim.simulator.units.Bandwidth;
import org.btlsim.simulator.units.Size;
import org.btlsim.simulator.units.Time;
import org.jspecify.annotations.Nullable;

/** Writes a data table as CSV, quoted as RFC 4180 says. */
public final class CsvRenderer {
    /**
     * Where an apostrophe makes a spreadsheet take a formula for text. One that is set for semicolons also starts a
     * cell after each of them.
     */
    private static final Pattern BEFORE_FORMULA = Pattern.compile("(?:^|;)[\"\\p{Z}]*+(?=[=+@-])");

    private CsvRenderer() {}

    public static void write(DataTable table, Writer out) throws IOException {
        DataTable.Rows rows = cells -> writeRow(cells, out);
        try {
            rows.add(table.columns().toArray());
            table.rows().accept(rows);
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    private static void writeRow(@Nullable Object[] cells, Writer out) {
        StringBuilder row = new StringBuilder();
        for (int i = 0; i < cells.length; i++) {
            row.append(i == 0 ? "" : ",").append(cell(cells[i]));
        }
        try {
            out.append(row.append('\n'));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String cell(@Nullable Object value) {
        if (value == null) {
            return "";
        } else if (value instanceof Double number) {
            return decimal(number);
        } else if (value instanceof Number) {
            return value.toString();
        } else if (value instanceof Size size) {
            return Long.toString(size.bytes());
        } else if (value instanceof Bandwidth rate) {
            return decimal(rate.toMbps());
        } else if (value instanceof Time time) {
            return decimal(time.seconds());
        }
        return text(value.toString());
    }

    private static String decimal(double value) {
        return Double.isFinite(value)
                ? BigDecimal.valueOf(value).stripTrailingZeros().toPlainString()
                : "";
    }

    private static String text(String value) {
        String shown = BEFORE_FORMULA.matcher(Printable.line(value)).replaceAll("$0'");
        boolean needsQuotes = shown.contains(",") || shown.contains("\"") || shown.contains(";");
        return needsQuotes ? '"' + shown.replace("\"", "\"\"") + '"' : shown;
    }
}
