package org.btlsim.scenarios.flows;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.fabric.topology.HostIndex;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.text.Spelling;
import org.jspecify.annotations.Nullable;

/**
 * Which columns hold what, and what separates them.
 *
 * @param width the number of columns
 * @param unit of the sizes that have none of their own, as in {@code Size (MiB)}; empty for bytes
 * @param linesBefore how many lines come before the first flow, the header included
 */
record FlowsHeader(char separator, int from, int to, int size, int width, String unit, int linesBefore) {
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final int MOST_TITLE_LINES = 50;
    private static final Set<String> FROM = Set.of("from", "source", "src", "sender");
    private static final Set<String> TO = Set.of("to", "destination", "dest", "dst", "target", "receiver");
    private static final Set<String> SIZE = Set.of("bytes", "size");
    private static final Set<String> FILLERS = Set.of("host", "node", "message", "msg");

    /** The first line that names the three columns. A file may also start straight away with from, to and bytes. */
    static FlowsHeader find(TextFile file, HostIndex hosts) {
        Iterator<String> lines = file.raw().lines().iterator();
        for (int number = 1; number <= MOST_TITLE_LINES && lines.hasNext(); number++) {
            String line = lines.next();
            for (char separator : SEPARATORS) {
                FlowsHeader header =
                        line.indexOf(separator) < 0 ? null : of(line, separator, file.place(number), hosts);
                if (header != null) {
                    if (header.linesBefore() < number) {
                        requireNoRowAbove(file, header);
                    }
                    return header;
                }
            }
        }
        throw new BadInputException(
                file.place(1),
                "no header names the columns from, to and bytes",
                "start the table with the line from,to,bytes");
    }

    /** Passed over as a title, a header in other words would lose its order and unit, and a flow would be lost. */
    private static void requireNoRowAbove(TextFile file, FlowsHeader header) {
        List<String> above = file.raw().lines().limit(header.linesBefore()).toList();
        for (int index = 0; index < above.size(); index++) {
            List<String> cells = cellsOf(above.get(index), header.separator());
            cells.removeIf(String::isEmpty);
            if (cells.size() >= header.width() && !cells.get(0).startsWith("#")) {
                throw new BadInputException(
                        file.place(index + 1),
                        Spelling.quote(above.get(index)) + " is neither a header nor a flow between known hosts",
                        "name the columns from, to and bytes, or Size (MiB) for another unit");
            }
        }
    }

    private static @Nullable FlowsHeader of(String line, char separator, Place place, HostIndex hosts) {

        List<String> cells = cellsOf(line, separator);
        if (cells.size() == 3
                && (hosts.has(cells.get(0)) || hosts.has(cells.get(1)))
                && !FROM.contains(nameOf(cells.get(0)))) {
            return new FlowsHeader(separator, 0, 1, 2, 3, "", place.line() - 1);
        }
        List<Integer> from = columns(cells, FROM);
        List<Integer> to = columns(cells, TO);
        List<Integer> size = columns(cells, SIZE);
        if (from.isEmpty() || to.isEmpty() || size.isEmpty()) {
            return null;
        }
        for (List<Integer> rivals : List.of(from, to, size)) {
            if (rivals.size() > 1) {
                throw new BadInputException(
                        place,
                        "the columns " + Spelling.quote(cells.get(rivals.get(0))) + " and "
                                + Spelling.quote(cells.get(rivals.get(1))) + " mean the same",
                        "rename or remove one of them");
            }
        }
        return new FlowsHeader(
                separator,
                from.get(0),
                to.get(0),
                size.get(0),
                cells.size(),
                unitOf(cells.get(size.get(0))),
                place.line());
    }

    /** None if the line is not a row, as a title need not be. */
    private static List<String> cellsOf(String line, char separator) {
        List<String> cells = new ArrayList<>();
        try {
            new CsvRows(line, separator).forEach(row -> Collections.addAll(cells, row));
        } catch (BadInputException e) {
            return new ArrayList<>();
        }
        cells.replaceAll(FlowsHeader::trim);
        return cells;
    }

    private static List<Integer> columns(List<String> cells, Set<String> names) {
        List<Integer> found = new ArrayList<>();
        for (int column = 0; column < cells.size(); column++) {
            if (names.contains(nameOf(cells.get(column)))) {
                found.add(column);
            }
        }
        return found;
    }

    /** Without its unit, and without a word that says nothing, as in {@code Source host} or {@code msg_size}. */
    private static String nameOf(String cell) {
        String name = trim(cell.substring(0, startOfBracket(cell))).toLowerCase(Locale.ROOT);
        int gap = name.replace('_', ' ').indexOf(' ');
        if (gap > 0 && FILLERS.contains(name.substring(0, gap))) {
            return name.substring(gap + 1);
        }
        return gap > 0 && FILLERS.contains(name.substring(gap + 1)) ? name.substring(0, gap) : name;
    }

    private static String unitOf(String cell) {
        int start = startOfBracket(cell);
        return start + 1 >= cell.length() ? "" : trim(cell.substring(start + 1, cell.length() - 1));
    }

    private static int startOfBracket(String cell) {
        int start = cell.endsWith(")") ? cell.indexOf('(') : cell.endsWith("]") ? cell.indexOf('[') : -1;
        return start < 0 ? cell.length() : start;
    }

    /** Whether these are the header's own cells, as when tables are joined end to end. */
    static boolean isRepeated(String from, String to) {
        return FROM.contains(nameOf(from)) && TO.contains(nameOf(to));
    }

    /** Without spaces at either end, no-break ones included, which Windows-1252 turns into U+FFFD. */
    static String trim(String cell) {
        return cell.replace('\u00a0', ' ').replace('\uFFFD', ' ').strip();
    }
}
