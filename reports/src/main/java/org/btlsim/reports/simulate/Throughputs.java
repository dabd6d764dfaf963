package org.btlsim.reports.simulate;

import java.util.Optional;
import org.btlsim.simulator.simulation.Simulation;
import org.btlsim.simulator.timing.Capacity;
import org.btlsim.simulator.timing.Streaming;
import org.btlsim.simulator.timing.Throughput;
import org.btlsim.simulator.timing.Timing;
import org.btlsim.simulator.tuning.Trial;
import org.btlsim.simulator.units.Bandwidth;
import org.btlsim.simulator.units.Size;

/** What a simulation's rails carry at one message size, each way that it can be measured. */
final class Throughputs {
    private final Simulation simulation;
    private final Timing timing;
    private final Capacity capacity;
    private final Streaming streaming;

    private Throughputs(Simulation simulation, Capacity capacity) {
        this.simulation = simulation;
        this.timing = simulation.timing();
        this.capacity = capacity;
        this.streaming = new Streaming(timing, simulation.query().datatype());
    }

    /** Empty if there are no messages, or a rate is unknown. */
    static Optional<Throughputs> of(Simulation simulation) {
        Trial trial = simulation.trial();
        return trial.throughput()
                .flatMap(known -> trial.timing().capacity())
                .map(all -> new Throughputs(simulation, all));
    }

    /** The size that the verdict is for. */
    Size large() {
        return simulation.large();
    }

    Capacity capacity() {
        return capacity;
    }

    Bandwidth ideal(Size size) {
        return Timing.rate(size, capacity.idealTime(size));
    }

    Optional<Throughput> oneAtATime(Size size) {
        return timing.oneAtATime(simulation.longRun(size));
    }

    Optional<Throughput> streaming(Size size) {
        return streaming.oneWay(size);
    }

    Optional<Throughput> bothWays(Size size) {
        return streaming.bothWays(size);
    }

    /** For a chart, where unknown is NaN. */
    static double mbps(Optional<Throughput> throughput) {
        return throughput.map(known -> known.rate().toMbps()).orElse(Double.NaN);
    }
}
