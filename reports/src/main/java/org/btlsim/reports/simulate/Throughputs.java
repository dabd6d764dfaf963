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
record Throughputs(Simulation simulation, Capacity capacity, Streaming windowed) {
    /** Empty if there are no messages, or a rate is unknown. */
    static Optional<Throughputs> of(Simulation simulation) {
        Trial trial = simulation.trial();
        return trial.throughput()
                .flatMap(known -> trial.timing().capacity())
                .map(all -> new Throughputs(
                        simulation,
                        all,
                        new Streaming(trial.timing(), simulation.query().datatype())));
    }

    /** The size that the verdict is for. */
    Size large() {
        return simulation.large();
    }

    Bandwidth ideal(Size size) {
        return Timing.rate(size, capacity.idealTime(size));
    }

    Optional<Throughput> oneAtATime(Size size) {
        return simulation.timing().oneAtATime(simulation.longRun(size));
    }

    Optional<Throughput> streaming(Size size) {
        return windowed.oneWay(size);
    }

    Optional<Throughput> bothWays(Size size) {
        return windowed.bothWays(size);
    }

    /** For a chart, where unknown is NaN. */
    static double mbps(Optional<Throughput> throughput) {
        return throughput.map(known -> known.rate().toMbps()).orElse(Double.NaN);
    }
}
