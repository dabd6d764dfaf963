package org.btlsim.simulator.memory;

import org.btlsim.simulator.text.Labelled;
import org.jspecify.annotations.Nullable;

/**
 * Whether a driver's table needs tuning, and how.
 *
 * @param why whole sentences
 * @param modprobeLine for a file in /etc/modprobe.d; null if no line helps
 */
public record DriverAdvice(
        Tuning tuning, String why, @Nullable String modprobeLine) {
    /** The short answer. */
    public enum Tuning implements Labelled {
        NEEDED,
        DONE,
        USELESS,
        IMPOSSIBLE
    }

    static DriverAdvice on(DriverSetup setup) {
        return switch (setup.driver()) {
            case MTHCA -> onMthca(setup);
            case MLX4_OFED1 -> onOldOfed(setup);
            case MLX4_OFED2 ->
                setup.fallsShort() ? onOldOfed(setup) : useless("It sizes the table to twice the RAM by itself.");
            case MLX4_PRE2012 -> onFixedTable(setup);
            case MLX4 -> onScaledTable(setup);
            case MLX5 -> useless("It has no table of a fixed size, and neither parameter.");
        };
    }

    /** The line that gives an mlx4 driver from OFED twice the RAM, or as much as it can count. */
    public static String modprobeLineFor(TranslationTable table) {
        int logNumMtt = Math.min(table.recommendedLogNumMtt(), table.mostLogNumMtt());
        return "options mlx4_core log_num_mtt=" + logNumMtt + " log_mtts_per_seg=" + table.logMttsPerSeg();
    }

    private static DriverAdvice onOldOfed(DriverSetup setup) {
        TranslationTable table = setup.table();
        String line = modprobeLineFor(table);
        if (table.recommendedLogNumMtt() > table.mostLogNumMtt()) {
            return new DriverAdvice(Tuning.IMPOSSIBLE, capOf(table), line);
        } else if (setup.logNumMtt() == 0) {
            return new DriverAdvice(
                    Tuning.NEEDED, "Its built-in size differs by build, and can be as little as 2 GiB.", line);
        }
        return setup.fallsShort()
                ? new DriverAdvice(Tuning.NEEDED, "Its log_num_mtt is too small for this RAM.", line)
                : new DriverAdvice(Tuning.DONE, "Its log_num_mtt covers twice the RAM.", null);
    }

    private static DriverAdvice useless(String why) {
        return new DriverAdvice(Tuning.USELESS, why, null);
    }

    private static DriverAdvice onScaledTable(DriverSetup setup) {
        String why = setup.fallsShort()
                ? capOf(setup.table())
                : "It has no log_num_mtt and needs none: it sizes the table by itself.";
        return new DriverAdvice(Tuning.IMPOSSIBLE, why, null);
    }

    private static DriverAdvice onFixedTable(DriverSetup setup) {
        TranslationTable table = setup.table();
        if (!setup.fallsShort()) {
            return useless("Its fixed table covers twice the RAM.");
        }
        int needed = table.logMttsPerSeg() + table.recommendedLogNumMtt() - TranslationTable.LOG_FIXED_SEGMENTS;
        if (needed > TranslationTable.MOST_LOG_MTTS_PER_SEG) {
            return new DriverAdvice(
                    Tuning.IMPOSSIBLE, "It has no log_num_mtt, and its largest segments fall short.", null);
        }
        return new DriverAdvice(
                Tuning.NEEDED,
                "It has no log_num_mtt, so only larger segments help.",
                "options mlx4_core log_mtts_per_seg=" + needed);
    }

    private static DriverAdvice onMthca(DriverSetup setup) {
        TranslationTable table = setup.table();
        if (!setup.fallsShort()) {
            return useless("Its table covers twice the RAM.");
        }
        int logSegments = TranslationTable.ceilingLog(table.wantedSegments() + setup.reservedMtts());
        // num_mtt is a C int that counts segments, so 2^31 itself is out of reach.
        if (logSegments > Math.min(table.mostLogNumMtt(), Integer.SIZE - 2)) {
            return new DriverAdvice(Tuning.IMPOSSIBLE, capOf(table), null);
        }
        return new DriverAdvice(
                Tuning.NEEDED,
                "Its parameter is num_mtt, a count of segments.",
                "options ib_mthca num_mtt=" + (1L << logSegments) + " log_mtts_per_seg=" + table.logMttsPerSeg());
    }

    private static String capOf(TranslationTable table) {
        return "Its table stops at 2^31 entries, which map " + table.limitAt(table.mostLogNumMtt()) + ".";
    }
}
