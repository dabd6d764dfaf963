package org.btlsim.reports.fabric;

import java.util.List;
import java.util.function.BiConsumer;
import org.btlsim.reports.document.DataTable;
import org.btlsim.reports.document.Json;
import org.btlsim.reports.document.Labels;
import org.btlsim.reports.document.Report;
import org.btlsim.simulator.fabric.Design;
import org.btlsim.simulator.fabric.DesignComparison;

/** A comparison of two designs in all of its forms. */
public final class DesignsReport {
    /** A longer name would not fit over a column. */
    private static final int LONGEST_LABEL = 20;

    private DesignsReport() {}

    /** The JSON is that of the first design, with that of the second under {@code versus}. */
    public static Report of(DesignComparison comparison, Labels given) {
        boolean ownTraffic = !comparison.hasUsualLoads();
        Labels labels = named(given, comparison);
        return Report.of(() -> new DesignsDocument(comparison, labels).build(), json -> {
                    write(json, comparison.first(), labels.first(), ownTraffic);
                    json.object("versus", fields -> write(fields, comparison.second(), labels.second(), ownTraffic));
                })
                .withData(() -> data(comparison, labels))
                .withAppendix(page -> FabricBasis.addTo(page, comparison, labels));
    }

    /** A and B are also the names of classes, so the designs go by their own names if those will do. */
    private static Labels named(Labels given, DesignComparison comparison) {
        String first = comparison.first().review().asWritten().name();
        String second = comparison.second().review().asWritten().name();
        boolean willDo = !first.equals(second) && Math.max(first.length(), second.length()) <= LONGEST_LABEL;
        Labels named = new Labels(
                given.first().equals("A") ? (willDo ? first : "Design A") : given.first(),
                given.second().equals("B") ? (willDo ? second : "Design B") : given.second(),
                given.difference());
        return named.first().equals(named.second()) ? given : named;
    }

    private static void write(Json json, Design design, String label, boolean ownTraffic) {
        ReviewJson.write(json.text("label", label), design.review(), design.findings());
        if (ownTraffic) {
            TrafficReport.writeTotals(json, design.traffic().get(0));
            TrafficReport.writeFlows(json, design.traffic().get(0));
        } else {
            json.array("loads", design.traffic(), TrafficReport::writeTotals);
        }
    }

    private static DataTable data(DesignComparison comparison, Labels labels) {
        return new DataTable(List.of("design", "traffic", "seconds", "long_run_seconds", "mbps"), rows -> {
            BiConsumer<String, Design> add = (label, design) -> design.traffic()
                    .forEach(traffic -> rows.add(
                            label,
                            traffic.flows().origin().description(),
                            traffic.end(),
                            traffic.longRun(),
                            traffic.rate()));
            add.accept(labels.first(), comparison.first());
            add.accept(labels.second(), comparison.second());
        });
    }
}
