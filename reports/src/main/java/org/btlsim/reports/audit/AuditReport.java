package org.btlsim.reports.audit;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.btlsim.reports.document.DataTable;
import org.btlsim.reports.document.Document;
import org.btlsim.reports.document.Format;
import org.btlsim.reports.document.Json;
import org.btlsim.reports.document.Report;
import org.btlsim.reports.document.Table;
import org.btlsim.simulator.audit.Audit;
import org.btlsim.simulator.audit.Audited;
import org.btlsim.simulator.audit.FinalValue;
import org.btlsim.simulator.audit.FolderAudit;
import org.btlsim.simulator.audit.Mending;
import org.btlsim.simulator.audit.Upgrade;
import org.btlsim.simulator.finding.Consequence;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.simulation.RailView;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.text.Printable;
import org.jspecify.annotations.Nullable;

/** Turns an audit into a report. */
public final class AuditReport {
    private AuditReport() {}

    public static Report of(Audited audit) {
        return report(audit, () -> document(audit).build(), json -> json(audit, json));
    }

    /** After {@code --fix}: what remains, and what was mended. */
    public static Report afterFixing(Mending mending) {
        return report(
                mending.after(),
                () -> withMended(document(mending.after()), mending.mended()).build(),
                json -> json(mending.after(), json).array("fixed", mending.mended(), AuditReport::fixed));
    }

    /** For {@code --diff}. As text it is the diff alone, so that {@code patch} can take it. */
    public static Report withDiff(Audited audit, String diff) {
        // Tabs and line ends are part of the lines that patch must match.
        String printable = Printable.spelt(
                diff, c -> c == '\n' || c == '\r' || c == '\t' || c == '\uFEFF' || Printable.isPrintable(c));
        return report(
                        audit,
                        () -> document(audit).code(diff).build(),
                        json -> json(audit, json).text("diff", diff))
                .withVerbatim(Format.TEXT, () -> printable);
    }

    private static Report report(Audited audit, Supplier<Document> document, Consumer<Json> json) {
        return Report.of(document, json).withData(() -> data(audit)).withSarif(log -> Sarif.write(audit, log));
    }

    private static Document.Builder document(Audited audit) {
        return audit instanceof Audit job ? AuditDocument.of(job) : FolderDocument.of((FolderAudit) audit);
    }

    private static Document.Builder withMended(Document.Builder document, List<Finding> mended) {
        Table.Builder table = Table.builder().left("Mended", "Rule", "Now");
        mended.forEach(finding -> table.row(
                finding.place().map(Place::toString).orElse(""),
                finding.rule(),
                finding.fix().orElse("")));
        String count = "That is after mending " + Numbers.count(mended.size(), "fault") + ", listed at the end.";
        return document.verdict(mended.isEmpty() ? "No file was changed." : count)
                .table(table.build());
    }

    private static void fixed(Json json, Finding finding) {
        Optional<Place> place = finding.place();
        json.text("rule", finding.rule())
                .text("file", place.map(Place::file).orElse(null))
                .number("line", place.map(AuditReport::lineOf).orElse(null))
                .text("fix", finding.fix().orElse(null));
    }

    private static Json json(Audited audit, Json json) {
        if (audit instanceof Audit job) {
            ofJob(job, json);
        } else {
            json.array("jobs", ((FolderAudit) audit).outcomes(), AuditReport::outcome);
        }
        return json.findings(audit.findings());
    }

    private static void outcome(Json json, FolderAudit.Outcome outcome) {
        Release release = outcome.release();
        json.text("file", outcome.job().file())
                .texts("with", outcome.job().others())
                .text("openmpi", release == null ? null : release.name())
                .flag("openmpi_assumed", outcome.isReleaseAssumed());
    }

    private static void ofJob(Audit audit, Json json) {
        json.text("openmpi", audit.release().name())
                .flag("openmpi_assumed", audit.isReleaseAssumed())
                .text("likely_pml", audit.judgement().likelyPml().orElse(null))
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
                            .array("changes", upgrade.changes(), AuditReport::change));
        }
        audit.judgement().simulation().ifPresent(known -> json.array("rails", known.rails(), AuditReport::rail));
    }

    private static void change(Json json, Upgrade.Change change) {
        json.text("parameter", change.name()).text("before", change.before()).text("after", change.after());
    }

    private static void rail(Json json, RailView rail) {
        json.text("name", rail.name())
                .text("btl", rail.btl())
                .mbps("link_mbps", rail.link().orElse(null))
                .mbps("declared_mbps", rail.declared().orElse(null))
                .number("weight", rail.weight().orElse(Double.NaN));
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

    private static DataTable data(Audited audit) {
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
