package org.btlsim.reports.simulate;

import java.util.Optional;
import org.btlsim.reports.document.Json;
import org.btlsim.reports.document.Table;
import org.btlsim.simulator.application.Observation;
import org.btlsim.simulator.text.Numbers;

/** What the sender's counters saw, in a report. */
final class CountersSection {
    private CountersSection() {}

    static Table table(Observation observation) {
        Table.Builder table = Table.builder()
                .caption("What the sender's counters saw, with headers and to all hosts")
                .left("Rail")
                .right("Sent", "Observed", "Predicted");
        for (Observation.Row row : observation.rows()) {
            table.row(
                    row.rail(),
                    row.bytes() == null ? "unknown" : row.bytes().toRoundedString(),
                    row.share() == null ? "-" : Numbers.percent(row.share()),
                    row.predicted() == null ? "-" : row.predicted().inPercent());
        }
        return table.build();
    }

    static void write(Json json, Observation observation) {
        json.array(
                "observed",
                observation.rows(),
                (item, row) -> item.text("name", row.rail())
                        .bytes("bytes", row.bytes())
                        .number("share", row.share())
                        .object(
                                "predicted",
                                fields -> ApplicationSection.shares(fields, Optional.ofNullable(row.predicted()))));
    }
}
