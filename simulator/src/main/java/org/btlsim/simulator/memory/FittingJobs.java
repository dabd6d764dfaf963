package org.btlsim.simulator.memory;

import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.units.Size;
import org.jspecify.annotations.Nullable;

/**
 * The job sizes whose buffers fit in a node's RAM.
 *
 * @param firstMisfit the fewest nodes that do not fit; null if {@link JobSize#MOST_NODES} still do
 * @param lastFit the most nodes that fit, or 0; it lies above the first misfit where defaults step down
 */
public record FittingJobs(Size ram, @Nullable Integer firstMisfit, int lastFit) {
    /** No default steps down beyond this many nodes, so from there on memory only grows. */
    private static final int STEADY_FROM = 1024;

    /** Doubles serve here: they are exact far beyond any RAM, and cannot overflow at the largest job. */
    static FittingJobs of(Size ram, IntToDoubleFunction bytesPerNode) {
        Ram.requirePlausible(ram);
        IntPredicate fits = nodes -> bytesPerNode.applyAsDouble(nodes) <= (double) ram.bytes();
        int lastFit = fits.test(STEADY_FROM)
                ? lastOfSteady(fits)
                : IntStream.range(1, STEADY_FROM).filter(fits).max().orElse(0);
        int firstMisfit = IntStream.rangeClosed(1, STEADY_FROM)
                .filter(fits.negate())
                .findFirst()
                .orElse(lastFit + 1);
        return new FittingJobs(ram, firstMisfit > JobSize.MOST_NODES ? null : firstMisfit, lastFit);
    }

    private static int lastOfSteady(IntPredicate fits) {
        int low = STEADY_FROM;
        int high = JobSize.MOST_NODES;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (fits.test(middle)) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    /** The finding for a job whose nodes each need that much, if it is more than they have. */
    Optional<Finding> judge(Size perNode, String fix) {
        if (perNode.compareTo(ram) <= 0) {
            return Optional.empty();
        }
        return Optional.of(Finding.warning(
                        RuleId.BUFFERS_EXCEED_RAM,
                        "Buffers can pin " + perNode.toRoundedString() + " on a node that has " + ram.toRoundedString()
                                + ", once every process talks to every other.")
                .withAdvice(fix));
    }
}
