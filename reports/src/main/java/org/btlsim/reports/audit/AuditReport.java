package org.btlsim.reports.audit;

import java.util.List;
import org.btlsim.reports.document.DataTable;
import org.btlsim.reports.document.Json;
import org.btlsim.reports.document.Report;
import org.btlsim.simulator.audit.Audit;
import org.btlsim.simulator.audit.FinalValue;
import org.btlsim.simulator.audit.Upgrade;
import org.btlsim.simulator.finding.Consequence;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.mca.setup.Entry;
import org.jspecify.annotations.Nullable;

/** Turns an audit into a report. */
public final class AuditReport {
    private AuditReport() {}

    public static Report of(Audit audit) {
        return Report.of(() -> AuditDocument.of(audit), json -> json(audit, json))
                .withData(() -> data(audit))
                .withSarif(json -> Sarif.write(audit.findings(), json));
    }

    private static void json(Audit audit, Json json) {
        json.text("openmpi", audit.release().name())
                .flag("openmpi_assumed", audit.isReleaseAssumed())
                .object(
                        "settings",
                        settings -> audit.judgement().values().stream()
                                .filter(value -> !value.isRefused())
                                .forEach(value -> settings.object(value.name(), item -> setting(value, item))));
        Upgrade upgrade = audit.upgrade();
        if (upgrade != null) {
            json.object(
                    "upgrade",
                    item -> item.text("openmpi", upgrade.release().name())
                            .array(
                                    "changes",
                                    upgrade.changes(),
                                    (row, change) -> row.text("parameter", change.name())
                                            .text("before", change.before())
                                            .text("after", change.after())));
        }
        audit.judgement()
                .simulation()
                .ifPresent(simulation -> json.array(
                        "rails",
                        simulation.rails(),
                        (row, rail) -> row.text("name", rail.name())
                                .text("btl", rail.btl())
                                .mbps("link_mbps", rail.link().orElse(null))
                                .mbps("declared_mbps", rail.declared().orElse(null))
                                .number("weight", rail.weight().orElse(Double.NaN))));
        json.findings(audit.findings());
    }

    private static void setting(FinalValue value, Json json) {
        placed(value.value(), value.winner(), json);
        json.array("losers", value.losers(), (item, loser) -> placed(loser.text(), loser, item));
    }

    private static void placed(@Nullable String value, Entry entry, Json json) {
        json.text("value", value).text("file", entry.place().file()).number("line", lineOf(entry.place()));
    }

    private static @Nullable Integer lineOf(Place place) {
        return place.hasLine() ? place.line() : null;
    }

    private static DataTable data(Audit audit) {
        return new DataTable(
                List.of("file", "line", "severity", "rule", "parameter", "rail", "consequence", "message", "fix"),
                rows -> audit.findings()
                        .forEach(finding -> rows.add(
                                finding.place().map(Place::file).orElse(null),
                                finding.place().map(AuditReport::lineOf).orElse(null),
                                finding.severity().label(),
                                finding.rule(),
                                finding.parameter().orElse(null),
                                finding.rail().orElse(null),
                                finding.consequence().map(Consequence::label).orElse(null),
                                finding.message(),
                                finding.fix().orElse(null))));
    }
}
