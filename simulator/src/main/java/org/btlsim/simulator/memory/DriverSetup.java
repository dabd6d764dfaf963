package org.btlsim.simulator.memory;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.btlsim.simulator.scenario.Driver;
import org.btlsim.simulator.units.Size;

/**
 * A driver and the module parameters that size its table.
 *
 * @param logNumMtt of mlx4; 0, as in the driver, leaves the size to the driver
 * @param numMtt of mthca: a count of segments
 * @param reservedMtts of mthca: segments that are kept from applications
 */
public record DriverSetup(Driver driver, TranslationTable table, int logNumMtt, long numMtt, long reservedMtts) {
    public static final long USUAL_NUM_MTT = 1L << 20;
    public static final long USUAL_RESERVED_MTTS = 1L << 18;

    static final int MOST_LOG_NUM_MTT = 40;

    public DriverSetup {
        CheckedBytes.requireWithin("log_num_mtt", logNumMtt, 0, MOST_LOG_NUM_MTT);
        CheckedBytes.requireWithin("num_mtt", numMtt, 1, Integer.MAX_VALUE);
        CheckedBytes.requireWithin("fmr_reserved_mtts", reservedMtts, 0, Integer.MAX_VALUE);
    }

    /** With mthca's parameters at their defaults. */
    public static DriverSetup of(Driver driver, TranslationTable table, int logNumMtt) {
        return new DriverSetup(driver, table, logNumMtt, USUAL_NUM_MTT, USUAL_RESERVED_MTTS);
    }

    /** Whether a driver has the parameter {@code log_num_mtt}. */
    static boolean takesLogNumMtt(Driver driver) {
        return driver == Driver.MLX4_OFED1 || driver == Driver.MLX4_OFED2;
    }

    /** What one adapter can register. Empty for mlx5, which has no limit, and for OFED 1.x's built-in size. */
    public Optional<Size> limit() {
        if (takesLogNumMtt(driver) && logNumMtt > 0) {
            return Optional.of(table.limitAt(logNumMtt));
        }
        return switch (driver) {
            case MTHCA -> Optional.of(table.limitOf(Math.max(0, numMtt - reservedMtts)));
            case MLX4_PRE2012 -> Optional.of(table.limitAt(TranslationTable.LOG_FIXED_SEGMENTS));
            case MLX4 -> Optional.of(table.kernelLimit());
            // Its exact rounding is not published; twice the RAM is what it aims at.
            case MLX4_OFED2 ->
                Optional.of(Collections.min(List.of(table.wanted(), table.limitAt(table.mostLogNumMtt()))));
            case MLX4_OFED1, MLX5 -> Optional.empty();
        };
    }

    /** Whether the limit is known to be below twice the RAM. */
    public boolean fallsShort() {
        // The part of a segment that a self-sizing kernel drops is no shortfall.
        Size enough = driver == Driver.MLX4 ? table.limitOf(table.kernelWantedSegments()) : table.wanted();
        return limit().filter(limit -> limit.compareTo(enough) < 0).isPresent();
    }
}
