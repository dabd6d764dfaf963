package org.btlsim.simulator.fabric.pairs;

import java.util.Map;
import java.util.Optional;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.tuning.Trial;

/**
 * What settings that were meant for other hosts do to a pair.
 *
 * @param loss the part of the throughput of large messages; all of it if the job may not end
 * @param effect words that can follow "would"
 */
record Harm(double loss, String effect) {
    /** As for weight-mismatch: a loss of up to 5% is no harm. */
    private static final double BEARABLE = 0.05;

    static Optional<Harm> to(Trial before, Map<String, String> settings) {
        if (!before.connection().carriesMessages()) {
            return Optional.empty();
        }
        Trial after = before.and(settings);
        if (!after.connection().carriesMessages()) {
            return Optional.of(new Harm(1, "leave no path"));
        }
        if (before.throughput().isEmpty() || after.throughput().isEmpty()) {
            return Optional.empty();
        }
        if (!after.isSafe() && before.isSafe()) {
            return Optional.of(new Harm(1, "risk a hang or a crash"));
        }
        double loss = 1 - Math.min(after.mbps() / before.mbps(), after.allRanksMbps() / before.allRanksMbps());
        // Safety is worth any loss, and what a reserved rail carried was never the job's to have.
        return loss > BEARABLE
                        && before.isSafe()
                        && after.reservedRailsInUse().size()
                                >= before.reservedRailsInUse().size()
                ? Optional.of(new Harm(loss, "cost " + Numbers.wholePercent(loss) + " of the throughput"))
                : Optional.empty();
    }
}
