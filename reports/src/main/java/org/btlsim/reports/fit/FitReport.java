package org.btlsim.reports.fit;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.btlsim.reports.document.DataTable;
import org.btlsim.reports.document.Document;
import org.btlsim.reports.document.Json;
import org.btlsim.reports.document.Report;
import org.btlsim.reports.document.Table;
import org.btlsim.simulator.assessment.Assessment;
import org.btlsim.simulator.assessment.Assessment.Result;
import org.btlsim.simulator.assessment.Shortfall;
import org.btlsim.simulator.fit.Curve;
import org.btlsim.simulator.fit.Segment;
import org.btlsim.simulator.fit.SegmentedFit;
import org.btlsim.simulator.scenario.Benchmark;
import org.btlsim.simulator.scenario.Benchmark.Point;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.units.Bandwidth;
import org.btlsim.simulator.units.Size;
import org.btlsim.simulator.units.Time;

/** Each table's peak and segments, and measured beside fitted rates. */
public final class FitReport {
    private FitReport() {}

    public static Report of(Assessment assessment) {
        return Report.of(
                        () -> document(assessment),
                        json -> json.array("curves", assessment.results(), FitReport::curve)
                                .findings(assessment.findings()))
                .withData(() -> data(assessment))
                .withChart(() -> FitCharts.overview(assessment.results()));
    }

    private static Document document(Assessment assessment) {
        List<Result> results = assessment.results();
        return (results.size() == 1 ? one(results.get(0)) : several(results))
                .findings(assessment.findings())
                .build();
    }

    private static Document.Builder one(Result result) {
        Benchmark benchmark = result.curve().benchmark();
        Document.Builder document = Document.titled(benchmark.title())
                .subtitle(benchmark.place().toString())
                .verdict("The peak is " + peak(result) + ".");
        evidence(result, document);
        return document;
    }

    private static Document.Builder several(List<Result> results) {
        Result best = Collections.max(
                results, Comparator.comparing(result -> result.curve().peak()));
        Table.Builder peaks = Table.builder().left("Table", "Peak");
        for (int i = 0; i < results.size(); i++) {
            peaks.row(FitCharts.numbered(results, i), peak(results.get(i)));
        }
        Document.Builder document = Document.titled("Benchmark results")
                .subtitle(Numbers.count(results.size(), "table"))
                .verdict("Table " + (results.indexOf(best) + 1) + " has the highest peak: " + peak(best) + ".")
                .table(peaks.build());
        for (int i = 0; i < results.size(); i++) {
            document.heading(FitCharts.numbered(results, i) + " ("
                    + results.get(i).curve().benchmark().place() + ")");
            evidence(results.get(i), document);
        }
        return document;
    }

    private static String peak(Result result) {
        Curve curve = result.curve();
        String at = curve.benchmark().points().size() > 1
                ? " at " + curve.benchmark().peak().size()
                : "";
        Shortfall shortfall = result.shortfall();
        return curve.peak().inMegabytes() + " (" + curve.peak() + ")" + at
                + (shortfall == null ? "" : ", " + shortfall.phrase());
    }

    private static void evidence(Result result, Document.Builder document) {
        Benchmark benchmark = result.curve().benchmark();
        SegmentedFit model = result.curve().model();
        String measured = Numbers.count(benchmark.points().size(), "point") + ": "
                + benchmark.traffic().description() + ".";
        if (model == null) {
            document.paragraph(measured);
            return;
        }
        document.paragraph(measured + " The fit is off by " + Numbers.percent(model.medianError())
                        + " in the median and " + Numbers.percent(model.worstError()) + " at worst.")
                .table(segments(result.curve()))
                .chart(() -> FitCharts.rates(result))
                .chart(() -> FitCharts.times(result.curve()));
    }

    private static Table segments(Curve curve) {
        Benchmark.Traffic traffic = curve.benchmark().traffic();
        Table.Builder table = Table.builder()
                .left("Sizes")
                .right(traffic.includesLatency() ? "Latency" : "Gap between messages", "Bandwidth");
        // Size / rate is half of the time that two simultaneous messages took, but each of them waited for all of it.
        int simultaneous = traffic.includesLatency() ? traffic.directions() : 1;
        for (Segment segment : curve.segments()) {
            Size last = curve.lastSizeOf(segment);
            table.row(
                    segment.from() + " - " + last,
                    Time.ofSeconds(segment.latency().seconds() * simultaneous).toString(),
                    segment.bandwidthSeenUpTo(last).map(Bandwidth::inMegabytes).orElse("not limiting"));
        }
        return table.build();
    }

    private static void curve(Json json, Result result) {
        Curve curve = result.curve();
        Benchmark benchmark = curve.benchmark();
        SegmentedFit model = curve.model();
        Shortfall shortfall = result.shortfall();
        json.text("title", benchmark.title())
                .text("file", benchmark.place().file())
                .number("line", benchmark.place().line())
                .number("directions", benchmark.traffic().directions())
                .mbps("peak_mbps", curve.peak())
                .mbps("expected_mbps", shortfall == null ? null : shortfall.expected())
                .number("median_error", model == null ? Double.NaN : model.medianError())
                .number("worst_error", model == null ? Double.NaN : model.worstError())
                .array(
                        "points",
                        benchmark.points(),
                        (item, point) -> item.bytes("size", point.size()).mbps("mbps", point.rate()))
                .array(
                        "segments",
                        curve.segments(),
                        (item, segment) -> item.bytes("from_size", segment.from())
                                .seconds("latency_seconds", segment.latency())
                                .number("seconds_per_byte", segment.secondsPerByte()));
    }

    private static DataTable data(Assessment assessment) {
        return new DataTable(List.of("file", "line", "title", "size", "mbps", "fitted_mbps"), rows -> {
            for (Result result : assessment.results()) {
                Benchmark benchmark = result.curve().benchmark();
                SegmentedFit model = result.curve().model();
                for (Point point : benchmark.points()) {
                    rows.add(
                            benchmark.place().file(),
                            benchmark.place().line(),
                            benchmark.title(),
                            point.size(),
                            point.rate(),
                            model == null ? null : model.rateOf(point.size()));
                }
            }
        });
    }
}
