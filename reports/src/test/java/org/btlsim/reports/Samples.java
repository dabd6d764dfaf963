package org.btlsim.reports;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.btlsim.reports.document.Axis;
import org.btlsim.reports.document.BarChart;
import org.btlsim.reports.document.Chart;
import org.btlsim.reports.document.Colour;
import org.btlsim.reports.document.Diagram;
import org.btlsim.reports.document.Document;
import org.btlsim.reports.document.HeatMap;
import org.btlsim.reports.document.Report;
import org.btlsim.reports.document.Series;
import org.btlsim.reports.document.Table;
import org.btlsim.reports.document.Timeline;
import org.btlsim.reports.document.Unit;
import org.btlsim.reports.document.XyChart;
import org.btlsim.simulator.finding.Consequence;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.input.Place;

/** A chart of each kind and a document with each block, all holding a name that the test chooses. */
public final class Samples {
    private static final Colour BLUE = Colour.of(0);
    private static final Colour ORANGE = Colour.of(1);

    private Samples() {}

    public static List<Chart> charts(String name) {
        return List.of(shares(name), memory(name), weights(name), heatMap(name), topology(name), timeline(name));
    }

    public static Report report(String name) {
        Finding finding = Finding.warning(RuleId.UNIT_MISMATCH, name + " is declared in MB/s.")
                .at(new Place(name, 12))
                .withExcerpt("btl_tcp_bandwidth_" + name + " = 1250")
                .withConsequence(Consequence.RUNS_SILENTLY_WRONG)
                .withAdvice("--mca btl_tcp_bandwidth_" + name + " 10000");
        Document.Builder document = Document.titled("Rail " + name)
                .subtitle("Open MPI 4.1", name)
                .verdict(name + " is slow.")
                .heading("About " + name)
                .paragraph("Mind " + name)
                .list(List.of(name))
                .steps(List.of(name))
                .table(Table.builder()
                        .caption(name)
                        .left("Rail")
                        .right(name)
                        .row(name, "7.2%")
                        .build())
                .code("echo " + name)
                .findings(List.of(finding));
        charts(name).forEach(document::chart);
        return Report.of(document::build, json -> json.text("name", name).findings(List.of(finding)));
    }

    static XyChart shares(String name) {
        return XyChart.builder("Share of " + name, Axis.messageSize(), Axis.linear("Share", Unit.FRACTION))
                .add(Series.area(name, BLUE, curve(26, size -> size < 65536 ? 0 : 0.928)))
                .add(Series.area("myri0", ORANGE, curve(26, size -> size < 65536 ? 1 : 0.072)))
                .band(0, 4024, "eager")
                .band(4025, 12288, "copy, first fragment")
                .band(12289, 65535, name)
                .band(65536, 1L << 40, "put")
                .build();
    }

    static XyChart memory(String name) {
        return XyChart.builder("Memory", Axis.log("Nodes", Unit.COUNT), Axis.linear(name, Unit.BYTES))
                .add(Series.line(name, BLUE, curve(13, nodes -> nodes * 2.1e7)))
                .add(Series.dashed("Ideal", Colour.NEUTRAL, curve(13, nodes -> nodes * 1e7)))
                .add(Series.points("Measured", ORANGE, curve(13, nodes -> nodes * 1.6e7)))
                .limit(1L << 37, "RAM of " + name)
                .marker(6545, "stops fitting at 6,545 nodes")
                .build();
    }

    static BarChart weights(String name) {
        return BarChart.builder("Weights", Axis.linear("Weight", Unit.FRACTION), "Declared", "True")
                .group(name, BLUE, 0.928, 0.615)
                .group("myri0", ORANGE, 0.072, Double.NaN)
                .build();
    }

    static HeatMap heatMap(String name) {
        List<String> classes = List.of(name, "old[001-128]", "storage[1-8]");
        return new HeatMap(
                "Throughput",
                Axis.linear("Throughput", Unit.MBPS),
                classes,
                classes,
                List.of(
                        new HeatMap.Cell(0, 0, 197_000, List.of("197,000", name)),
                        new HeatMap.Cell(0, 1, 54_000, List.of("54,000", "openib")),
                        new HeatMap.Cell(1, 0, 54_000, List.of("54,000", "openib")),
                        new HeatMap.Cell(2, 2, 9_400, List.of("9,400", "tcp")),
                        new HeatMap.Cell(2, 0, Double.NaN, List.of("no path"))));
    }

    static Diagram topology(String name) {
        return Diagram.builder("Topology")
                .node("new", 0, Colour.NEUTRAL, name, "64 hosts")
                .node("old", 0, Colour.NEUTRAL, "old[001-128]", "128 hosts")
                .node("storage", 0, Colour.NEUTRAL, "storage[1-8]", "8 hosts")
                .node("eth", 1, ORANGE, "eth[1-2]")
                .node("leaf", 1, BLUE, "leaf[1-8]", "8 switches")
                .node("spine", 2, BLUE, "spine[1-2]")
                .edge("new", "leaf", BLUE, "EDR")
                .edge("new", "leaf", BLUE, name)
                .edge("old", "leaf", BLUE, "FDR")
                .edge("old", "eth", ORANGE, "10 Gb/s")
                .edge("storage", "eth", ORANGE, "10 Gb/s")
                .edge("storage", "spine", BLUE, "FDR")
                .edge("eth", "eth", ORANGE, "40 Gb/s")
                .edge("eth", "leaf", ORANGE, "gateway")
                .edge("leaf", "spine", BLUE, "4 x EDR")
                .dashedEdge("leaf", "spine", Colour.ALERT, "1x SDR")
                .key(BLUE, name)
                .key(ORANGE, "Ethernet")
                .build();
    }

    static Timeline timeline(String name) {
        List<Timeline.Span> first =
                List.of(Timeline.Span.handshake(0, 6e-6, "request"), Timeline.Span.payload(6e-6, 7.8e-3, "14.8 MiB"));
        List<Timeline.Span> second = List.of(Timeline.Span.payload(6e-6, 4e-4, "1.16 MiB"));
        return new Timeline(
                "One message",
                List.of(
                        new Timeline.Lane(name, BLUE, first),
                        new Timeline.Lane("myri0", ORANGE, second),
                        new Timeline.Lane("eth0", Colour.of(2), List.of())));
    }

    private static List<Series.Point> curve(int lastPower, DoubleUnaryOperator y) {
        List<Series.Point> points = new ArrayList<>();
        for (int power = 0; power <= lastPower; power++) {
            double x = Math.pow(2, power);
            points.add(new Series.Point(x, y.applyAsDouble(x)));
        }
        return points;
    }
}
