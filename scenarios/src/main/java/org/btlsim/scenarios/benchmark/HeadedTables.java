package org.btlsim.scenarios.benchmark;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.scenario.Benchmark;
import org.btlsim.simulator.text.Spelling;
import org.jspecify.annotations.Nullable;

/** Gathers the rows below each header, passing over the warnings and prose that come between and after them. */
final class HeadedTables {
    /** What the tools print in place of a result. */
    private static final Pattern NO_RESULT = Pattern.compile("(?i)-?(nan|inf)|(time-out|out-of-mem|int-overflow).*");

    /** A message that starts in a result may have cut it short. */
    private static final Pattern INTERRUPTED = Pattern.compile("[\\d.]++(?:\\[|--|\\p{Alpha}{5}).*");

    private static final Pattern COMMA = Pattern.compile("^(?:[\\d.]++ )*+(\\d++,[\\d,.]++)(?: [\\d,. ]*+)?$");
    private static final Pattern BROKEN_NUMBER = Pattern.compile("[-+]?[\\d.].*");

    /** A whole number at the start of a line, or before a result. */
    private static final Pattern SIZE_IN_LINE =
            Pattern.compile("^\\d{1,15}+(?![.:/-]| more | total )|(?<![\\d.])\\d{1,15}+(?=(?: \\d++)? \\d++\\.\\d)");

    private final List<TableFormat> tools = List.of(new OsuOutput(), new PerftestOutput(), new ImbOutput());
    private final List<Benchmark> tables = new ArrayList<>();
    private final List<ResultRow> rows = new ArrayList<>();
    private final List<Place> gaps = new ArrayList<>();

    /** The lines since the last row or header, among which a broken row may hide. */
    private final List<OutputLine> passedOver = new ArrayList<>();

    private TableFormat.@Nullable RowLayout layout;
    private @Nullable Place header;

    /** Whether only rows and comments have come since the header or the last row. */
    private boolean unbroken;

    private HeadedTables() {}

    static List<Benchmark> read(List<OutputLine> lines) {
        HeadedTables reader = new HeadedTables();
        lines.forEach(reader::read);
        reader.endTable();
        if (!reader.gaps.isEmpty() && !reader.tables.isEmpty()) {
            Benchmark last = reader.tables.remove(reader.tables.size() - 1);
            reader.gaps.addAll(0, last.gaps());
            reader.tables.add(last.withGaps(reader.gaps));
        }
        return reader.tables;
    }

    private void read(OutputLine line) {
        Optional<TableFormat.RowLayout> opened =
                tools.stream().flatMap(tool -> tool.read(line).stream()).findFirst();
        if (opened.isPresent() || NetpipeOutput.isRow(line)) {
            endTable();
            layout = opened.orElse(null);
            header = line.place();
            unbroken = true;
        } else if (layout != null && !line.text().startsWith("#")) {
            refuseComma(line);
            TableFormat.RowLayout open = layout;
            unbroken = ResultRow.of(line).map(row -> take(row, open)).orElse(false);
            if (!unbroken) {
                passedOver.add(line);
            }
        } else if (tables.isEmpty()
                && header == null
                && ResultRow.of(line)
                        .filter(row -> row.hasDecimals() && !row.hasText())
                        .isPresent()) {
            // Rows above the first header have no unit.
            gaps.add(line.place());
        }
    }

    private static void refuseComma(OutputLine line) {
        Optional<Matcher> comma = line.find(COMMA);
        if (comma.isPresent() && line.words().size() > 1) {
            throw new BadInputException(
                    line.place(),
                    "the comma in " + Spelling.quote(comma.get().group(1)) + " could mark decimals or thousands",
                    "use a point for decimals and nothing between thousands");
        }
    }

    /** Adds the row to the table, unless it turns out to be prose that starts with a number. */
    private boolean take(ResultRow row, TableFormat.RowLayout open) {
        if (row.width() < open.width()) {
            return takeIncomplete(row);
        }
        int column = open.sizeColumn();
        boolean startsAgain = !rows.isEmpty()
                && row.size(column).compareTo(rows.get(rows.size() - 1).size(column)) < 0;
        if ((!unbroken && !row.hasDecimals()) || (row.hasText() && startsAgain)) {
            return false;
        }
        if (startsAgain) {
            List<OutputLine> between = List.copyOf(passedOver);
            endTable();
            passedOver.addAll(between);
        }
        findBrokenRows(row.size(column).bytes());
        rows.add(row);
        return true;
    }

    private boolean takeIncomplete(ResultRow row) {
        String word = row.rest().isEmpty() ? "" : row.rest().get(0);
        if (NO_RESULT.matcher(word).matches()
                || (unbroken && INTERRUPTED.matcher(word).matches())
                || (unbroken && word.isEmpty())) {
            gaps.add(row.place());
            return true;
        }
        if (unbroken && BROKEN_NUMBER.matcher(word).matches()) {
            throw new BadInputException(
                    row.place(), Spelling.quote(word) + " is not a result", "correct the row, or remove it");
        }
        return false;
    }

    /**
     * Notes the lines passed over that hold a size which the table lacks: one between its neighbours, or at either
     * end of the table a further power of two. Other numbers are prose, as in "2 more processes have sent".
     */
    private void findBrokenRows(long next) {
        long last = rows.isEmpty() || layout == null
                ? -1
                : rows.get(rows.size() - 1).size(layout.sizeColumn()).bytes();
        for (OutputLine line : passedOver) {
            if (SIZE_IN_LINE
                    .matcher(line.text())
                    .results()
                    .anyMatch(size -> isLacking(Long.parseLong(size.group()), last, next))) {
                gaps.add(line.place());
            }
        }
        passedOver.clear();
    }

    private static boolean isLacking(long size, long last, long next) {
        if (size <= last || size >= next) {
            return false;
        }
        return last < 0
                ? Long.bitCount(size) == 1 && size >= next / 4
                : next < Long.MAX_VALUE || (Long.bitCount(size) == 1 && size <= 4 * last);
    }

    /** The gaps of a table that has no result at all stay, and are reported with a neighbour. */
    private void endTable() {
        findBrokenRows(Long.MAX_VALUE);
        if (layout != null && !rows.isEmpty()) {
            layout.table(rows, header == null ? rows.get(0).place() : header)
                    .map(table -> table.withGaps(gaps.stream()
                            .sorted(Comparator.comparingInt(Place::line))
                            .toList()))
                    .ifPresent(tables::add);
            gaps.clear();
        }
        header = null;
        rows.clear();
    }
}
