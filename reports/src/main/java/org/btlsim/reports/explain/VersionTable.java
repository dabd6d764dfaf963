package org.btlsim.reports.explain;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.btlsim.reports.document.Table;

/** A setting's type and default over time, with one row for each run of versions that agree. */
final class VersionTable {
    /** The default is as the reader should see it. */
    record Cells(String type, String defaultText) {}

    private VersionTable() {}

    static <V> Table of(String heading, List<V> versions, Function<V, Optional<Cells>> cellsOf) {
        Table.Builder rows = Table.builder().left(heading, "Type", "Default");
        int first = 0;
        for (int last = 0; last < versions.size(); last++) {
            Optional<Cells> cells = cellsOf.apply(versions.get(last));
            if (last + 1 == versions.size() || !cells.equals(cellsOf.apply(versions.get(last + 1)))) {
                Cells shown = cells.orElse(new Cells("absent", ""));
                rows.row(
                        versions.get(first) + (first == last ? "" : " to " + versions.get(last)),
                        shown.type(),
                        shown.defaultText());
                first = last + 1;
            }
        }
        return rows.build();
    }
}
