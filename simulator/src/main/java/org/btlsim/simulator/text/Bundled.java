package org.btlsim.simulator.text;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;

/** Reads the text and tables that ship inside btlsim. */
public final class Bundled {
    private Bundled() {}

    /** A UTF-8 resource, named relative to the owner's package. */
    public static String text(Class<?> owner, String name) {
        try (InputStream in = requireNonNull(owner.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The rows of a tab-separated resource whose first line has the headings. */
    public static List<TableRow> rows(Class<?> owner, String name) {
        List<List<String>> lines = text(owner, name)
                .lines()
                .map(line -> List.of(line.split("\t", -1)))
                .toList();
        return lines.stream()
                .skip(1)
                .map(cells -> new TableRow(lines.get(0), cells))
                .toList();
    }

    /** One row, whose cells are read by heading. */
    public record TableRow(List<String> headings, List<String> cells) {
        public String text(String heading) {
            return cells.get(headings.indexOf(heading));
        }

        public long number(String heading) {
            return Long.parseLong(text(heading));
        }

        public boolean isYes(String heading) {
            return text(heading).equals("yes");
        }

        /** The constant that a cell names in lower case, with hyphens. */
        public <E extends Enum<E>> E choice(String heading, Class<E> type) {
            return Enum.valueOf(type, text(heading).toUpperCase(Locale.ROOT).replace('-', '_'));
        }
    }
}
