package org.btlsim.scenarios.flows;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.StringArrayHandler;
import java.io.IOException;
import java.util.function.Consumer;
import org.btlsim.simulator.input.BadInputException;

/** Hands over the rows of a CSV text whose lines end in LF, and knows which line it has come to. */
final class CsvRows {
    /** A last row that no text file holds. The parser lets an unclosed quote run to the end, which this shows. */
    private static final String END = "\0";

    private final String text;
    private final char separator;
    private int line = 1;

    CsvRows(String text, char separator) {
        this.text = text;
        this.separator = separator;
    }

    /** Where the row that is being handed over starts, from 1. */
    int line() {
        return line;
    }

    /** Quotes that do not pair up are bad input. */
    void forEach(Consumer<String[]> action) {
        boolean hasQuotes = text.indexOf('"') >= 0;
        try (CsvReader<String[]> rows = CsvReader.builder()
                .fieldSeparator(separator)
                .skipEmptyLines(false)
                .allowExtraFields(true)
                .allowMissingFields(true)
                .trimWhitespacesAroundQuotes(hasQuotes)
                .build(StringArrayHandler.of(), text + "\n" + END)) {
            for (String[] row : rows) {
                if (row[0].equals(END)) {
                    return;
                } else if (row[row.length - 1].endsWith(END)) {
                    break;
                }
                action.accept(row);
                line += hasQuotes ? (int) (String.join("", row) + "\n").lines().count() : 1;
            }
        } catch (CsvParseException | IOException e) {
            // Refused below, like an unclosed quote.
        }
        throw new BadInputException(
                hasQuotes ? "the quotes of this row do not pair up" : "this row is far too long",
                "give each flow a line, put quotes around whole cells, and double a quote inside one");
    }
}
