package org.btlsim.scenarios.flows;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.text.Spelling;
import org.jspecify.annotations.Nullable;

/**
 * Which columns hold what. A column that the table lacks has the number -1.
 *
 * @param units the column that gives each row's unit
 * @param width the number of columns
 * @param unit of the sizes that have none of their own, as in {@code Size (MiB)}; empty if the header names none
 */
record FlowsHeader(int from, int to, int size, int units, int count, int width, String unit, Kind kind) {
    enum Kind {
        WRITTEN,
        COMMENTED,
        IMPLIED
    }

    /** For a table that starts straight away with a flow. */
    static final FlowsHeader IMPLIED = new FlowsHeader(0, 1, 2, -1, -1, 3, "", Kind.IMPLIED);

    static final Set<String> FROM = Set.of("from", "source", "src", "sender");
    static final Set<String> TO = Set.of("to", "destination", "dest", "dst", "target", "receiver");
    private static final Set<String> SIZE = Set.of("bytes", "size");
    private static final Set<String> FILLERS = Set.of("host", "node", "message", "msg");

    /** The header that these cells make, even behind a {@code #}; null if they do not name from, to and bytes. */
    static @Nullable FlowsHeader of(List<String> row) {
        List<String> cells = new ArrayList<>(row);
        cells.replaceAll(FlowsHeader::trim);
        String first = cells.get(0);
        boolean isComment = first.startsWith("#");
        if (isComment) {
            cells.set(0, trim(first.substring(Math.max(first.lastIndexOf('#'), first.lastIndexOf(':')) + 1)));
        }
        List<String> names = new ArrayList<>(cells);
        names.replaceAll(FlowsHeader::nameOf);
        if (Collections.disjoint(names, FROM) || Collections.disjoint(names, TO) || Collections.disjoint(names, SIZE)) {
            return null;
        }
        int size = column(cells, names, SIZE);
        String unit = unitOf(cells.get(size));
        return new FlowsHeader(
                column(cells, names, FROM),
                column(cells, names, TO),
                size,
                column(cells, names, Set.of("unit", "units", "size unit", "size_unit")),
                column(cells, names, Set.of("count")),
                cells.size(),
                unit.isEmpty() && names.get(size).equals("bytes") ? SizeCell.BYTES : unit,
                isComment ? Kind.COMMENTED : Kind.WRITTEN);
    }

    boolean readsLike(FlowsHeader other) {
        return List.of(from, to, size, units, count)
                        .equals(List.of(other.from, other.to, other.size, other.units, other.count))
                && unit.equals(other.unit);
    }

    private static int column(List<String> cells, List<String> names, Set<String> wanted) {
        int found = -1;
        for (int column = 0; column < names.size(); column++) {
            if (!wanted.contains(names.get(column))) {
                continue;
            }
            if (found >= 0) {
                throw new BadInputException(
                        "the columns " + Spelling.quote(cells.get(found)) + " and " + Spelling.quote(cells.get(column))
                                + " mean the same",
                        "rename or remove one of them");
            }
            found = column;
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

    /** With a plain space for each no-break one, which Windows-1252 turns into U+FFFD, and none at either end. */
    static String trim(String cell) {
        return cell.replace('\u00a0', ' ').replace('\uFFFD', ' ').strip();
    }
}
