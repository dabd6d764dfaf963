package org.btlsim.reports.simulate;

import java.util.Optional;
import java.util.stream.Collectors;
import org.btlsim.reports.document.Table;
import org.btlsim.simulator.simulation.Simulation;
import org.btlsim.simulator.timing.Bottleneck;
import org.btlsim.simulator.timing.Capacity;
import org.btlsim.simulator.timing.Throughput;
import org.btlsim.simulator.timing.Wire;
import org.btlsim.simulator.units.Size;

/** What large messages reach, each way that benchmarks measure it. */
final class ThroughputTable {
    private ThroughputTable() {}

    static Table of(Simulation simulation) {
        Table.Builder table = Table.builder();
        Throughputs.of(simulation).ifPresent(rates -> {
            Size size = rates.large();
            table.left("Messages of " + size).right("Payload").left("Limited by");
            row(table, "one at a time", rates.oneAtATime(size));
            row(table, "streaming (osu_bw)", rates.streaming(size));
            row(table, "both ways (osu_bibw)", rates.bothWays(size));
            table.row("at best, one way", rates.capacity().total().toString(), limits(rates.capacity()));
        });
        return table.build();
    }

    private static void row(Table.Builder table, String how, Optional<Throughput> throughput) {
        throughput.ifPresent(known ->
                table.row(how, known.rate().toString(), known.bottleneck().toString()));
    }

    private static String limits(Capacity capacity) {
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
