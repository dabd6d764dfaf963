package org.btlsim.reports;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.btlsim.reports.document.Axis;
import org.btlsim.reports.document.BarChart;
import org.btlsim.reports.document.Chart;
import org.btlsim.reports.document.Colour;
import org.btlsim.reports.document.Diagram;
import org.btlsim.reports.document.Diagram.Edge;
import org.btlsim.reports.document.Diagram.Node;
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
        return new BarChart(
                "Weights",
                Axis.linear("Weight", Unit.FRACTION),
                List.of("Declared", "True"),
                List.of(
                        BarChart.Group.of(name, BLUE, 0.928, 0.615),
                        BarChart.Group.of("myri0", ORANGE, 0.072, Double.NaN)));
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
        return new Diagram(
                "Topology",
                List.of(
                        new Node("new", 0, List.of(name, "64 hosts")),
                        new Node("old", 0, List.of("old[001-128]", "128 hosts")),
                        new Node("storage", 0, List.of("storage[1-8]", "8 hosts")),
                        new Node("eth", 1, List.of("eth[1-2]")),
                        new Node("leaf", 1, List.of("leaf[1-8]", "8 switches")),
                        new Node("spine", 2, List.of("spine[1-2]"))),
                List.of(
                        new Edge("new", "leaf", BLUE, false, "EDR"),
                        new Edge("new", "leaf", BLUE, false, name),
                        new Edge("old", "leaf", BLUE, false, "FDR"),
                        new Edge("old", "eth", ORANGE, false, "10 Gb/s"),
                        new Edge("storage", "eth", ORANGE, false, "10 Gb/s"),
                        new Edge("storage", "spine", BLUE, false, "FDR"),
                        new Edge("eth", "leaf", ORANGE, false, "gateway"),
                        new Edge("leaf", "spine", BLUE, false, "4 x EDR"),
                        new Edge("leaf", "spine", Colour.ALERT, true, "1x SDR")),
                List.of(new Diagram.Key(BLUE, name), new Diagram.Key(ORANGE, "Ethernet")));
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
