package org.btlsim.scenarios.flows;

import java.util.List;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.fabric.traffic.Flows;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.text.Spelling;
import org.jspecify.annotations.Nullable;

/**
 * Reads the columns from, to and bytes, and count if there is one. Titles, blank rows, comments and other columns are
 * passed over, unless they cast doubt on the unit or the order of the columns.
 */
public final class FlowsReader {
    private final TextFile file;
    private final Flows.Builder flows;
    private final TableStart start;
    private FlowsHeader header;

    /** A unit that a title or comment names, which a bare size may or may not be in. */
    private @Nullable String unitInProse;

    private FlowsReader(TextFile file, Scenario scenario) {
        this.file = file;
        this.flows = Flows.among(scenario);
        this.start = TableStart.find(file, flows.hosts());
        this.header = start.header();
    }

    public static Flows read(TextFile file, Scenario scenario) {
        Flows flows = new FlowsReader(file, scenario).readRows();
        if (flows.size() == 0) {
            throw new BadInputException(file.place(), "the table has no flows", "add a row under the header");
        }
        return flows;
    }

    private Flows readRows() {
        if (header.unit().isEmpty()) {
            int titles = start.above().size() - (header.kind() == FlowsHeader.Kind.WRITTEN ? 1 : 0);
            start.above().subList(0, titles).forEach(this::noteUnit);
        }
        CsvRows rows = new CsvRows(body(), start.separator());
        try {
            rows.forEach(this::add);
        } catch (BadInputException e) {
            throw e.at(file.place(start.above().size() + rows.line()));
        }
        return flows.build(new Flows.Origin("the flows of " + file.place().file(), "", "", null));
    }

    private String body() {
        String text = file.text();
        int offset = 0;
        for (int line = 0; line < start.above().size(); line++) {
            int end = text.indexOf('\n', offset);
            offset = end < 0 ? text.length() : end + 1;
        }
        return text.substring(offset);
    }

    private void add(String[] row) {
        try {
            addFlow(row);
        } catch (BadInputException e) {
            // Asked only of rows that are no flow, which keeps the usual row cheap.
            FlowsHeader next = FlowsHeader.of(List.of(row));
            if (next != null) {
                changeHeader(next);
            } else if (isComment(row[0].strip()) && !isRowNumber(row)) {
                noteUnit(String.join(" ", row));
            } else {
                throw e;
            }
        }
    }

    private void addFlow(String[] row) {
        String from = host(row, header.from());
        String to = host(row, header.to());
        String size = cell(row, header.size());
        if (from.isEmpty() && to.isEmpty() && size.isEmpty()) {
            noteUnit(String.join(" ", row));
            return;
        }
        requireCells(from, to, size, row);
        flows.add(from, to, SizeCell.parse(size, unitOf(size, row)), countOf(cell(row, header.count())));
    }

    /** Tables that are joined end to end each keep their own order and unit. */
    private void changeHeader(FlowsHeader next) {
        if (next.kind() == FlowsHeader.Kind.WRITTEN || header.kind() != FlowsHeader.Kind.WRITTEN) {
            header = next;
        } else if (!next.readsLike(header)) {
            throw new BadInputException(
                    "this comment names other columns or another unit than the header above it",
                    "remove the # if it is the header of the rows below, or else remove the line");
        }
    }

    /** A spreadsheet's error, such as #N/A or #REF!, stands for a flow that would be lost. */
    private static boolean isComment(String firstCell) {
        return firstCell.startsWith("#") && !firstCell.matches("#(N/A|NV|[A-Z/0]+[!?])");
    }

    /** As in {@code #7,node1,node2,64}, which is a flow, so that a fault in it must not make it a comment. */
    private boolean isRowNumber(String[] row) {
        return row.length > 3
                && header.from() > 0
                && header.to() > 0
                && row[0].strip().matches("#\\d++");
    }

    private void noteUnit(String prose) {
        if (unitInProse == null && !prose.isBlank()) {
            unitInProse = SizeCell.unitNamedIn(prose);
        }
    }

    /** The unit of a bare size. A size that has its own needs none, but must not be contradicted by its row. */
    private String unitOf(String size, String[] row) {
        String ofRow = cell(row, header.units());
        if (!SizeCell.isBare(size)) {
            if (!ofRow.isEmpty() && !size.replaceFirst("^.*\\d ?", "").equals(ofRow)) {
                throw doubt(size, "has one unit, and its row gives " + Spelling.quote(ofRow));
            }
            return "";
        }
        if (!ofRow.isEmpty()) {
            if (!header.unit().isEmpty()
                    && !header.unit().equals(SizeCell.BYTES)
                    && !header.unit().equals(ofRow)) {
                throw doubt(
                        size,
                        "is in " + Spelling.quote(header.unit()) + " by the header, but in " + Spelling.quote(ofRow)
                                + " by its row");
            }
            return ofRow;
        }
        int next = header.size() + 1;
        String beside = next == header.count() || next == header.from() || next == header.to() ? "" : cell(row, next);
        if (!beside.isEmpty() && !beside.equals(header.unit()) && SizeCell.isUnit(beside)) {
            throw doubt(size, "stands beside " + Spelling.quote(beside) + ", in a column that is not named unit");
        }
        if (header.unit().isEmpty() && header.units() >= 0) {
            throw doubt(size, "has nothing in the column of units");
        }
        if (header.unit().isEmpty() && unitInProse != null) {
            throw doubt(size, "has no unit, but a title or comment speaks of " + unitInProse);
        }
        return header.unit();
    }

    private static BadInputException doubt(String size, String reason) {
        return new BadInputException(
                "the size " + Spelling.quote(size) + " " + reason,
                "give the unit once: in the header, as in from,to,bytes or from,to,size (MiB), or with each size");
    }

    private static long countOf(String cell) {
        long count = cell.isEmpty() ? 1 : SizeCell.wholeNumber(cell);
        if (count < 1) {
            throw new BadInputException(
                    "the count " + Spelling.quote(cell) + " is not a whole number of 1 or more",
                    "write the number of messages in plain digits, or remove the row");
        }
        return count;
    }

    private void requireCells(String from, String to, String size, String[] row) {
        if (from.isEmpty() || to.isEmpty() || size.isEmpty()) {
            throw new BadInputException(
                    "the row has no " + (from.isEmpty() ? "sender" : to.isEmpty() ? "receiver" : "size"),
                    "fill in from, to and bytes, or remove the row");
        }
        for (int column = header.width(); column < row.length; column++) {
            if (!cell(row, column).isEmpty()) {
                throw new BadInputException(
                        "the row has " + row.length + " cells and the header " + header.width(),
                        "put quotes around a cell that holds the separator, as in \"1,048,576\"");
            }
        }
    }

    /** In Windows-1252 a name's accent is U+FFFD, as it is in the scenario, and must not be taken for a space. */
    private String host(String[] row, int column) {
        boolean hasAccent = column < row.length
                && row[column].indexOf('\uFFFD') >= 0
                && flows.hosts().has(row[column].strip());
        return hasAccent ? row[column].strip() : cell(row, column);
    }

    private static String cell(String[] row, int column) {
        return column >= 0 && column < row.length ? FlowsHeader.trim(row[column]) : "";
    }
}
