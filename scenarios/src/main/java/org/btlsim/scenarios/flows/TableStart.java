package org.btlsim.scenarios.flows;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.fabric.topology.HostIndex;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.text.Spelling;

/**
 * Where the flows of a file begin, below its titles and its header.
 *
 * @param above the lines before the first flow
 */
record TableStart(char separator, FlowsHeader header, List<String> above) {
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final int MOST_TITLE_LINES = 50;

    /** A header behind a {@code #} counts only if no other comes before the first flow. Three columns need none. */
    static TableStart find(TextFile file, HostIndex hosts) {
        List<String> lines = file.raw().lines().limit(MOST_TITLE_LINES).toList();
        TableStart commented = null;
        for (int index = 0; index < lines.size(); index++) {
            for (char separator : SEPARATORS) {
                List<String> cells = cellsOf(lines.get(index), separator);
                FlowsHeader header =
                        cells.size() < 3 ? null : file.place(index + 1).read(() -> FlowsHeader.of(cells));
                if (header != null && header.kind() == FlowsHeader.Kind.COMMENTED) {
                    commented = new TableStart(separator, header, lines.subList(0, index + 1));
                } else if (header != null) {
                    return new TableStart(separator, header, lines.subList(0, index + 1)).checked(file, hosts);
                } else if (cells.size() >= 3 && !cells.get(0).startsWith("#") && namesAHost(cells, hosts)) {
                    if (commented == null && cells.size() > 3) {
                        continue;
                    }
                    TableStart implied = new TableStart(separator, FlowsHeader.IMPLIED, lines.subList(0, index));
                    return Objects.requireNonNullElse(commented, implied).checked(file, hosts);
                }
            }
        }
        if (commented != null) {
            return commented.checked(file, hosts);
        }
        throw new BadInputException(
                file.place(1),
                "no header names the columns from, to and bytes",
                "start the table with the line from,to,bytes");
    }

    private static boolean namesAHost(List<String> cells, HostIndex hosts) {
        return cells.stream().anyMatch(hosts::has);
    }

    /** Passed over as a title, a broken flow would be lost, and a header in other words would lose its order. */
    private TableStart checked(TextFile file, HostIndex hosts) {
        boolean hasHeader = header.kind() != FlowsHeader.Kind.IMPLIED;
        for (int index = 0; index < above.size() - (hasHeader ? 1 : 0); index++) {
            String line = above.get(index);
            List<String> cells = cellsOf(line, separator);
            cells.removeIf(String::isEmpty);
            if (cells.isEmpty()) {
                continue;
            }
            boolean isComment = cells.get(0).startsWith("#");
            boolean isFlow = !isComment
                    && (hosts.has(cells.get(0))
                            || (cells.size() > 1
                                    && hosts.has(cells.get(1))
                                    && !cells.get(0).endsWith(":")));
            boolean isHeader = !hasHeader
                    && (isComment
                            ? cells.size() == 3 && !namesAHost(cells, hosts) && areWords(cells)
                            : cells.size() >= 3);
            if (isFlow || isHeader || (!hasHeader && namesReceiverFirst(line))) {
                throw new BadInputException(
                        file.place(index + 1),
                        Spelling.quote(line) + " is neither a header nor a flow between known hosts",
                        isFlow
                                ? "put each flow below the header, with its from, to and bytes"
                                : "name the columns from, to and bytes, or Size (MiB) for another unit");
            }
        }
        return this;
    }

    private static boolean areWords(List<String> cells) {
        return cells.stream().allMatch(cell -> cell.matches("#*+ ?[^\\d ]++( \\S++)?"));
    }

    /** As in "# dst src bytes". In a sentence, "to" and "from" say nothing of the columns. */
    private static boolean namesReceiverFirst(String line) {
        List<String> words = List.of(line.toLowerCase(Locale.ROOT).split("[^a-z]++", 0));
        return IntStream.range(1, words.size())
                .anyMatch(at -> FlowsHeader.TO.contains(words.get(at - 1)) && FlowsHeader.FROM.contains(words.get(at)));
    }

    /** None if the line is not a row, as a title need not be. */
    private static List<String> cellsOf(String line, char separator) {
        List<String> cells = new ArrayList<>();
        if (line.indexOf(separator) < 0) {
            cells.add(FlowsHeader.trim(line));
            return cells;
        }
        try {
            new CsvRows(line, separator).forEach(row -> Collections.addAll(cells, row));
        } catch (BadInputException e) {
            return new ArrayList<>();
        }
        cells.replaceAll(FlowsHeader::trim);
        return cells;
    }
}
