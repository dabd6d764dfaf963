package org.btlsim.simulator.fit;

import java.util.List;
import java.util.function.LongToDoubleFunction;
import java.util.stream.LongStream;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.scenario.Benchmark;
import org.btlsim.simulator.scenario.Benchmark.Point;
import org.btlsim.simulator.scenario.Benchmark.Traffic;
import org.btlsim.simulator.units.Size;
import org.btlsim.simulator.units.Time;

/** Tables with a known truth. */
final class Sweeps {
    private Sweeps() {}

    /** From 1 B to 4 MiB in powers of two. */
    static Benchmark of(Traffic traffic, LongToDoubleFunction seconds) {
        return of(traffic, LongStream.rangeClosed(0, 22).map(power -> 1L << power), seconds);
    }

    static Benchmark of(Traffic traffic, LongStream sizes, LongToDoubleFunction seconds) {
        List<Point> points = sizes.mapToObj(
                        size -> Point.ofTime(Size.ofBytes(size), Time.ofSeconds(seconds.applyAsDouble(size))))
                .toList();
        return new Benchmark("sweep", traffic, points, new Place("run.txt", 1));
    }

    /** 2 us and 1000 MB/s. */
    static double oneLine(long size) {
        return 2e-6 + size / 1e9;
    }

    /** From 32 KiB on, a handshake of 30 us buys 2000 MB/s. */
    static double twoProtocols(long size) {
        return size < 32768 ? oneLine(size) : 30e-6 + size / 2e9;
    }
}
