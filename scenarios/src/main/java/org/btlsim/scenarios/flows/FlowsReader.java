package org.btlsim.scenarios.flows;

import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.fabric.traffic.Flows;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.scenario.Scenario;

/** Reads the columns from, to and bytes. Titles, blank rows, comments and other columns are passed over. */
public final class FlowsReader {
    private final TextFile file;
    private final Flows.Builder flows;
    private final FlowsHeader header;

    private FlowsReader(TextFile file, Scenario scenario) {
        this.file = file;
        this.flows =
                Flows.among(scenario).describedAs("the flows of " + file.place().file());
        this.header = FlowsHeader.find(file, flows.hosts());
    }

    public static Flows read(TextFile file, Scenario scenario) {
        Flows flows = new FlowsReader(file, scenario).readRows();
        if (flows.size() == 0) {
            throw new BadInputException(file.place(), "the table has no flows", "add a row under the header");
        }
        return flows;
    }

    private Flows readRows() {
        CsvRows rows = new CsvRows(body(), header.separator());
        try {
            rows.forEach(this::add);
        } catch (BadInputException e) {
            throw e.at(file.place(header.linesBefore() + rows.line()));
        }
        return flows.build();
    }

    private String body() {
        String text = file.text();
        int start = 0;
        for (int line = 0; line < header.linesBefore(); line++) {
            int end = text.indexOf('\n', start);
            start = end < 0 ? text.length() : end + 1;
        }
        return text.substring(start);
    }

    private void add(String[] row) {
        String from = cell(row, header.from());
        String to = cell(row, header.to());
        String size = cell(row, header.size());
        if (from.isEmpty() && to.isEmpty() && size.isEmpty()) {
            return;
        }
        try {
            requireCells(from, to, size, row);
            flows.add(from, to, SizeCell.parse(size, header.unit()), 1);
        } catch (BadInputException e) {
            // Asked only of rows that are no flow, which keeps the usual row cheap.
            if (!isComment(row[0]) && !FlowsHeader.isRepeated(from, to)) {
                throw e;
            }
        }
    }

    /** A spreadsheet's error, such as #N/A or #REF!, stands for a flow that would be lost. */
    private static boolean isComment(String firstCell) {
        return firstCell.startsWith("#") && !firstCell.matches("#(N/A|NV|[A-Z/0]+[!?])");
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

    private static String cell(String[] row, int column) {
        return column < row.length ? FlowsHeader.trim(row[column]) : "";
    }
}
