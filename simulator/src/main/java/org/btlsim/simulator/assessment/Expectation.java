package org.btlsim.simulator.assessment;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.scenario.Benchmark;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.simulation.Engines;
import org.btlsim.simulator.striping.Datatype;
import org.btlsim.simulator.striping.Side;
import org.btlsim.simulator.text.Listing;
import org.btlsim.simulator.timing.Framing;
import org.btlsim.simulator.timing.Streaming;
import org.btlsim.simulator.timing.Throughput;
import org.btlsim.simulator.timing.Timing;
import org.btlsim.simulator.timing.Wire;
import org.btlsim.simulator.units.Bandwidth;
import org.btlsim.simulator.units.Size;
import org.jspecify.annotations.Nullable;

/** What a benchmark's peak should have been: a stated rate, the links of a scenario, or a rate on those links. */
public record Expectation(
        @Nullable Bandwidth stated, @Nullable Timing timing) {
    public static final Expectation NONE = new Expectation(null, null);

    /** Large enough for handshakes not to count. */
    private static final Size LARGE_MESSAGE = Size.ofMiB(16);

    /** With a rate that is counted as the benchmark counts: both directions summed, if it sums them. */
    public Expectation withRate(Bandwidth rate) {
        return new Expectation(rate, timing);
    }

    /** With the rails that Open MPI keeps between a scenario's first two hosts. */
    public Expectation withScenario(Scenario scenario) {
        Timing between = scenario.hostCount() < 2
                ? null
                : Engines.timing(Engines.connect(scenario, scenario.host(0), scenario.host(1)));
        if (between == null || between.capacity().isEmpty()) {
            throw new BadInputException(
                    scenario.place(),
                    "the scenario gives no rate to expect",
                    "give it two hosts joined by rails of a known link; btlsim simulate says why a rail is idle");
        }
        return new Expectation(stated, between);
    }

    Optional<Shortfall> against(Benchmark table) {
        if (timing == null || table.traffic() == Benchmark.Traffic.OTHER) {
            return Optional.ofNullable(stated).map(rate -> new Shortfall(table, rate, usualFramings(), null, ""));
        }
        List<Wire> wires = timing.capacity().orElseThrow().wires();
        int directions = table.traffic().directions();
        Bandwidth links =
                wires.stream().map(Wire::lineRate).reduce(Bandwidth::plus).orElseThrow();
        return Optional.of(new Shortfall(
                table,
                stated == null ? links.times(directions) : stated,
                framingsOf(wires),
                predicted(timing, directions).orElse(null),
                idleAmong(wires, timing.connection().sender())));
    }

    private static String idleAmong(List<Wire> wires, Side sender) {
        List<Rail> idle = wires.stream()
                .map(Wire::near)
                .distinct()
                .filter(rail -> sender.idle(rail).isPresent())
                .toList();
        return idle.isEmpty()
                ? ""
                : " Open MPI leaves "
                        + Listing.and(idle.stream().map(Rail::name).toList()) + " idle: "
                        + sender.idle(idle.get(0)).orElseThrow().why() + ".";
    }

    private static Optional<Throughput> predicted(Timing timing, int directions) {
        if (!timing.connection().carriesMessages() || !timing.connection().knowsWeights()) {
            return Optional.empty();
        }
        Streaming streaming = new Streaming(timing, Datatype.CONTIGUOUS);
        return directions == 1 ? streaming.oneWay(LARGE_MESSAGE) : streaming.bothWays(LARGE_MESSAGE);
    }

    private static List<Framing> usualFramings() {
        return List.of(
                Framing.infiniband(Size.ofKiB(1)),
                Framing.infiniband(Size.ofKiB(2)),
                Framing.infiniband(Size.ofKiB(4)),
                Framing.roce(Size.ofKiB(1)),
                Framing.roce(Size.ofKiB(4)),
                Framing.tcp(Size.ofBytes(1500)),
                Framing.tcp(Size.ofBytes(9000)));
    }

    /** The wires' own, and their transports' other usual MTUs, since the benchmark may have run with one of those. */
    private static List<Framing> framingsOf(List<Wire> wires) {
        List<Framing> own = wires.stream().map(Wire::framing).toList();
        return Stream.concat(own.stream(), usualFramings().stream())
                .filter(framing -> framing.overhead() > 0
                        && own.stream().anyMatch(mine -> mine.transport().equals(framing.transport())))
                .distinct()
                .sorted(Comparator.comparing(Framing::transport).thenComparingLong(Framing::mtu))
                .toList();
    }
}
