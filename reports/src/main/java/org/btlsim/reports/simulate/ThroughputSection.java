package org.btlsim.reports.simulate;

import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.btlsim.reports.document.Json;
import org.btlsim.reports.document.Series;
import org.btlsim.reports.document.Table;
import org.btlsim.simulator.simulation.Simulation;
import org.btlsim.simulator.timing.Bottleneck;
import org.btlsim.simulator.timing.Capacity;
import org.btlsim.simulator.timing.Streaming;
import org.btlsim.simulator.timing.Throughput;
import org.btlsim.simulator.timing.Timing;
import org.btlsim.simulator.timing.Wire;
import org.btlsim.simulator.tuning.Trial;
import org.btlsim.simulator.units.Size;

/** What messages reach, each way that benchmarks measure it: a table, the curves of a chart and fields. */
record ThroughputSection(Simulation simulation, Capacity capacity) {
    /** Empty if there are no messages, or a rate is unknown. */
    static Optional<ThroughputSection> of(Simulation simulation) {
        Trial trial = simulation.trial();
        return trial.throughput()
                .flatMap(known -> trial.timing().capacity())
                .map(all -> new ThroughputSection(simulation, all));
    }

    Table table() {
        Size size = simulation.large();
        Streaming streaming = streaming();
        Table.Builder table =
                Table.builder().left("Messages of " + size).right("Payload").left("Limited by");
        row(table, "one at a time", oneAtATime(size));
        row(table, "streaming (osu_bw)", streaming.oneWay(size));
        row(table, "both ways (osu_bibw)", streaming.bothWays(size));
        return table.row("at best, one way", capacity.total().toString(), limits())
                .build();
    }

    void write(Json json) {
        Size size = simulation.large();
        Streaming streaming = streaming();
        Optional<Throughput> single = oneAtATime(size);
        json.bytes("size", size)
                .number("one_at_a_time_mbps", mbps(single))
                .number("streaming_mbps", mbps(streaming.oneWay(size)))
                .number("both_ways_mbps", mbps(streaming.bothWays(size)))
                .mbps("capacity_mbps", capacity.total())
                .text(
                        "bottleneck",
                        single.map(known -> known.bottleneck().toString()).orElse(null));
    }

    List<Series.Point> reached() {
        return curve(size -> mbps(oneAtATime(size)));
    }

    List<Series.Point> ideal() {
        return curve(size -> Timing.rate(size, capacity.idealTime(size)).toMbps());
    }

    private List<Series.Point> curve(ToDoubleFunction<Size> mbps) {
        return Series.pointsOf(SimulationCharts.sizes(simulation), size -> (double) size.bytes(), mbps);
    }

    private Optional<Throughput> oneAtATime(Size size) {
        return simulation.timing().oneAtATime(simulation.longRun(size));
    }

    private Streaming streaming() {
        return new Streaming(simulation.trial().timing(), simulation.query().datatype());
    }

    private static double mbps(Optional<Throughput> throughput) {
        return throughput.map(known -> known.rate().toMbps()).orElse(Double.NaN);
    }

    private static void row(Table.Builder table, String how, Optional<Throughput> throughput) {
        throughput.ifPresent(known ->
                table.row(how, known.rate().toString(), known.bottleneck().toString()));
    }

    private String limits() {
        if (!capacity.limitedBy().isEmpty()) {
            return capacity.limitedBy().stream().map(Bottleneck::toString).collect(Collectors.joining(", "));
        }
        String packets = capacity.wires().stream()
                .map(Wire::framing)
                .filter(framing -> framing.overhead() > 0)
                .map(framing -> framing.transport() + " at MTU " + framing.mtu())
                .distinct()
                .collect(Collectors.joining(", "));
        String measured = capacity.wires().stream()
                .filter(Wire::isMeasured)
                .map(wire -> wire.near().name())
                .collect(Collectors.joining(", "));
        return "the links" + (packets.isEmpty() ? "" : ", less headers (" + packets + ")")
                + (measured.isEmpty() ? "" : "; " + measured + " as measured");
    }
}
