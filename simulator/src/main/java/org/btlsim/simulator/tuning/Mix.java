package org.btlsim.simulator.tuning;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.btlsim.simulator.striping.LongRun;
import org.btlsim.simulator.timing.AllRanks;
import org.btlsim.simulator.units.Size;
import org.btlsim.simulator.units.Time;

/**
 * The messages of an application, in groups of like size.
 *
 * @param parts from short to long
 */
public record Mix(List<Part> parts) {
    /** That many messages, of that mean size. */
    public record Part(Size size, long count) {
        public double bytes() {
            return (double) size.bytes() * (double) count;
        }
    }

    public double bytes() {
        return parts.stream().mapToDouble(Part::bytes).sum();
    }

    public long messages() {
        return parts.stream().mapToLong(Part::count).sum();
    }

    /** How many of the first parts together hold less than that share of the bytes. */
    public int partsWithin(double share) {
        double left = share * bytes();
        int within = 0;
        while (within < parts.size() && parts.get(within).bytes() < left) {
            left -= parts.get(within++).bytes();
        }
        return within;
    }

    /** What they take when each waits for the last; empty if their splits or a rate are unknown. */
    public Optional<Time> time(Trial trial) {
        return total(trial, run -> trial.timing().meanTime(run).map(Time::seconds));
    }

    /** The same if half of them go each way, which differs where the two hosts do. */
    public Optional<Time> timeBothWays(Trial trial) {
        return time(trial)
                .flatMap(there -> trial.wayBack()
                        .map(this::time)
                        .orElse(Optional.of(there))
                        .map(back -> Time.ofSeconds((there.seconds() + back.seconds()) / 2)));
    }

    /** The same if every message were spread over all rails in proportion, with no handshake. */
    public Optional<Time> idealTime(Trial trial) {
        return trial.timing()
                .capacity()
                .flatMap(capacity -> total(
                        trial, run -> Optional.of(capacity.idealTime(run.size()).seconds())));
    }

    /** What they take when many ranks of a host send them at once. */
    Optional<Time> timeForAllRanks(Trial trial) {
        return total(
                trial,
                run -> AllRanks.rate(trial.timing(), run)
                        .map(rate -> run.size().bytes() == 0
                                ? 0
                                : (double) run.size().bytes() / rate.toBytesPerSecond()));
    }

    private Optional<Time> total(Trial trial, Function<LongRun, Optional<Double>> secondsOfOne) {
        if (trial.throughput().isEmpty()) {
            return Optional.empty();
        }
        double seconds = 0;
        for (Part part : parts) {
            Optional<Double> one = secondsOfOne.apply(trial.run(part.size()));
            if (one.isEmpty()) {
                return Optional.empty();
            }
            seconds += one.get() * (double) part.count();
        }
        return Optional.of(Time.ofSeconds(seconds));
    }
}
