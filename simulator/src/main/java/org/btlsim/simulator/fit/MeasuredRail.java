package org.btlsim.simulator.fit;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.scenario.Benchmark;
import org.btlsim.simulator.scenario.Benchmark.Point;
import org.btlsim.simulator.scenario.Benchmark.Traffic;
import org.btlsim.simulator.units.Bandwidth;
import org.btlsim.simulator.units.Size;
import org.btlsim.simulator.units.Time;

/**
 * What a benchmark says about one rail in one direction, headers and protocol included. A rate that sums both
 * directions is halved; one that sums several pairs of ranks is kept, since they all shared the rail.
 */
public final class MeasuredRail {
    /** Below this a message's time is mostly latency, so it says little about bandwidth. */
    private static final Size LARGE_MESSAGE = Size.ofKiB(64);

    private static final Map<Benchmark, MeasuredRail> FITTED = Collections.synchronizedMap(new WeakHashMap<>());

    private final List<Segment> segments;
    private final Traffic traffic;
    private final Bandwidth peak;

    private MeasuredRail(Benchmark benchmark) {
        Optional<BadInputException> objection = objectionTo(benchmark);
        if (objection.isPresent()) {
            throw objection.get();
        }
        traffic = benchmark.traffic();
        peak = benchmark.peak().rate().times(1.0 / traffic.directions());
        segments =
                SegmentedFit.of(benchmark).map(SegmentedFit::segments).orElseGet(() -> List.of(roughLine(benchmark)));
    }

    /** Fits the benchmark once, however often it is asked for. One that cannot stand for a rail is bad input. */
    public static MeasuredRail of(Benchmark benchmark) {
        return FITTED.computeIfAbsent(benchmark, MeasuredRail::new);
    }

    /** Why the table cannot stand for a rail, if it cannot. */
    public static Optional<BadInputException> objectionTo(Benchmark benchmark) {
        if (benchmark.traffic() == Traffic.OTHER) {
            return objection(benchmark, "is not a transfer between two ranks", "use a ping-pong or a bandwidth test");
        }
        if (benchmark.traffic() == Traffic.UNTITLED) {
            return objection(
                    benchmark,
                    "has no title to say what was sent, and in how many directions",
                    "put back the line above it that names the test");
        }
        if (benchmark.largestSize().compareTo(LARGE_MESSAGE) < 0) {
            return objection(
                    benchmark,
                    "stops at " + benchmark.largestSize() + ", too small to show a rail's bandwidth",
                    "run it up to " + LARGE_MESSAGE + " or more");
        }
        return benchmark.peak().rate().bitsPerSecond() == 0
                ? objection(benchmark, "has no rate above zero", "run it again on a working rail")
                : Optional.empty();
    }

    private static Optional<BadInputException> objection(Benchmark benchmark, String problem, String remedy) {
        return Optional.of(new BadInputException(benchmark.place(), benchmark.title() + " " + problem, remedy));
    }

    /** For a table too short to fit: the peak rate, after what the smallest message takes beyond that. */
    private static Segment roughLine(Benchmark benchmark) {
        double secondsPerByte = 1 / benchmark.peak().rate().toBytesPerSecond();
        Point smallest = benchmark.points().get(0);
        double beyond = smallest.time().seconds() - smallest.size().bytes() * secondsPerByte;
        return new Segment(smallest.size(), Time.ofSeconds(Math.max(0, beyond)), secondsPerByte);
    }

    /** One message, one way, on this rail alone. It never falls as size grows, nor beats the peak rate. */
    public Time timeOf(Size size) {
        double seconds = slowestUpTo(size) * traffic.directions();
        if (traffic == Traffic.ROUND_TRIP) {
            seconds -= segments.get(0).latency().seconds() / 2;
        }
        return Time.ofSeconds(Math.max(seconds, size.bytes() / peak.toBytesPerSecond()));
    }

    /** Segments are fitted independently, so one may start below the end of the one before. */
    private double slowestUpTo(Size size) {
        double seconds = 0;
        for (int i = 0; i < segments.size(); i++) {
            boolean holdsSize = i + 1 == segments.size()
                    || size.compareTo(segments.get(i + 1).from()) < 0;
            Size end = holdsSize ? size : segments.get(i + 1).from();
            seconds = Math.max(seconds, segments.get(i).timeOf(end).seconds());
            if (holdsSize) {
                break;
            }
        }
        return seconds;
    }

    /** The highest rate measured, in one direction. */
    public Bandwidth peak() {
        return peak;
    }

    /** False for a streaming test: its small messages' time is the gap between two, and the wire's latency is extra. */
    public boolean includesLatency() {
        return traffic.includesLatency();
    }
}
