package org.btlsim.reports.explain;

import java.util.List;
import org.btlsim.reports.document.DataTable;
import org.btlsim.reports.document.Document;
import org.btlsim.reports.document.Json;
import org.btlsim.reports.document.Report;
import org.btlsim.reports.document.Table;
import org.btlsim.simulator.explain.BandwidthVerdict;
import org.btlsim.simulator.explain.ListedIn2010;
import org.btlsim.simulator.explain.Topic;
import org.btlsim.simulator.release.Btl;
import org.btlsim.simulator.release.Release;

/** A release's BTLs, each with its bandwidth figure and the verdict on it. */
record BtlsReport(Topic.Btls btls) {

    static Report of(Topic.Btls btls) {
        BtlsReport report = new BtlsReport(btls);
        return Report.of(report::document, report::json).withData(report::data);
    }

    private Document document() {
        Release release = btls.release();
        String tables = release.name().equals(release.tablesName()) ? "" : " (figures of " + release.tablesName() + ")";
        tables += release.isReleased() ? "" : " (not yet released)";
        return Document.titled("BTL bandwidths")
                .subtitle("Open MPI " + release + tables, "from source")
                .verdict("Weights take every figure as Mb/s. "
                        + namesOf(BandwidthVerdict.Kind.WRONG_UNIT, "In the wrong unit") + " "
                        + namesOf(BandwidthVerdict.Kind.DOUBTFUL, "Doubtful"))
                .table(verdicts())
                .heading("The developers' list of 2010, beside the source of " + ListedIn2010.REVISION)
                .table(listOf2010())
                .heading("Before and after the patch of " + ListedIn2010.PATCH)
                .table(beforeAndAfter())
                .build();
    }

    private String namesOf(BandwidthVerdict.Kind kind, String opening) {
        List<String> names = btls.verdicts().stream()
                .filter(verdict -> verdict.kind() == kind)
                .map(verdict -> verdict.btl().name())
                .toList();
        return opening + ": " + (names.isEmpty() ? "none" : String.join(", ", names)) + ".";
    }

    private Table verdicts() {
        Table.Builder rows = Table.builder().left("BTL").right("Default Mb/s").left("Detection", "Verdict", "Reason");
        for (BandwidthVerdict verdict : btls.verdicts()) {
            Btl btl = verdict.btl();
            boolean onlyDetected = btl.bandwidth() == 0 && btl.detection() != Btl.Detection.FIXED;
            rows.row(
                    btl.name(),
                    onlyDetected ? "-" : Long.toString(btl.bandwidth()),
                    verdict.detection(),
                    verdict.kind().label(),
                    verdict.reason());
        }
        return rows.build();
    }

    private Table listOf2010() {
        Table.Builder rows = Table.builder().left("BTL").right("Figure").left("List", "Source", "Where they disagree");
        for (ListedIn2010 listed : btls.listOf2010()) {
            BandwidthVerdict source = listed.source();
            rows.row(
                    source.btl().name(),
                    Long.toString(source.btl().bandwidth()),
                    listed.judged(),
                    source.kind().label(),
                    listed.disagrees() ? source.reason() : "");
        }
        return rows.build();
    }

    private Table beforeAndAfter() {
        Table.Builder rows = Table.builder().left("BTL");
        rows.right("Before").left("").right("After").left("");
        for (ListedIn2010 listed : btls.listOf2010()) {
            rows.row(
                    listed.source().btl().name(),
                    Long.toString(listed.source().btl().bandwidth()),
                    listed.source().kind().label(),
                    Long.toString(listed.patched().btl().bandwidth()),
                    listed.patched().kind().label());
        }
        return rows.build();
    }

    private void json(Json json) {
        json.text("openmpi", btls.release().name())
                .array("btls", btls.verdicts(), BtlsReport::fields)
                .array("list_of_2010", btls.listOf2010(), (item, listed) -> {
                    fields(item, listed.source());
                    item.text("listed_as", listed.judged()).flag("disagrees", listed.disagrees());
                })
                .findings(List.of());
    }

    private static void fields(Json json, BandwidthVerdict verdict) {
        json.text("name", verdict.btl().name())
                .number("default_mbps", verdict.btl().bandwidth())
                .text("detection", verdict.detection())
                .flag("settable", verdict.btl().honoursBandwidth())
                .text("verdict", verdict.kind().label())
                .text("reason", verdict.reason())
                .text("source", verdict.btl().source());
    }

    private DataTable data() {
        return new DataTable(List.of("btl", "default_mbps", "detection", "verdict", "reason"), rows -> {
            for (BandwidthVerdict verdict : btls.verdicts()) {
                rows.add(
                        verdict.btl().name(),
                        verdict.btl().bandwidth(),
                        verdict.detection(),
                        verdict.kind().label(),
                        verdict.reason());
            }
        });
    }
}
