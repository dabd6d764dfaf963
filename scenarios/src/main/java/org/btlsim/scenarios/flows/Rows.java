package org.btlsim.scenarios.flows;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.btlsim.simulator.input.BadInputException;

/** Hands over the rows of a CSV text whose lines end in LF, and knows which line it has come to. */
final class Rows {
    private final String text;
    private final char separator;
    private int line = 1;

    Rows(String text, char separator) {
        this.text = text;
        this.separator = separator;
    }

    /** Where the row that is being handed over starts, from 1. */
    int line() {
        return line;
    }

    /** Quotes that do not pair up are bad input. */
    void forEach(Consumer<String[]> action) {
        if (text.indexOf('"') >= 0) {
            parse(action);
        } else {
            split(action);
        }
    }

    /** Without a quote there is nothing to parse, and the large tables that scripts write are read in half the time. */
    private void split(Consumer<String[]> action) {
        List<String> cells = new ArrayList<>();
        int start = 0;
        for (int at = 0; at <= text.length(); at++) {
            char c = at < text.length() ? text.charAt(at) : '\n';
            if (c == separator || c == '\n') {
                cells.add(text.substring(start, at));
                start = at + 1;
            }
            if (c == '\n') {
                action.accept(cells.toArray(new String[cells.size()]));
                cells.clear();
                line++;
            }
        }
    }

    private void parse(Consumer<String[]> action) {
        CSVFormat format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(true)
                .get();
        try (CSVParser parser = format.parse(new StringReader(text))) {
            for (CSVRecord row : parser) {
                action.accept(row.values());
                line = (int) parser.getCurrentLineNumber() + 1;
            }
        } catch (IOException | UncheckedIOException e) {
            throw new BadInputException(
                    "the quotes of this row do not pair up",
                    "put quotes around whole cells, and double a quote inside one");
        }
    }
}
