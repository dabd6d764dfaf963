package org.btlsim.simulator.scenario;

import java.util.List;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.units.Bandwidth;
import org.btlsim.simulator.units.Size;

/** One table of a benchmark's output. */
public record Benchmark(String title, List<Point> points, Place place) {
    /** The rate at one message size, as the benchmark counts it. */
    public record Point(Size size, Bandwidth rate) {}
}
