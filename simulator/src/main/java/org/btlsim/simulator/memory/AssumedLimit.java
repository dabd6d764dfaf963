package org.btlsim.simulator.memory;

import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.release.MemoryTrait;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.scenario.Driver;
import org.btlsim.simulator.units.Size;
import org.jspecify.annotations.Nullable;

/**
 * What openib believes that an adapter can register: {@code calculate_max_reg}, release by release. It never asks the
 * adapter, so the belief can be wrong either way.
 *
 * @param limit null if the release forms no usable estimate
 * @param how a clause that follows the release's name
 * @param warns whether it prints its warning, as it does below 3/4 of the RAM
 */
public record AssumedLimit(@Nullable Size limit, String how, boolean warns) {
    static final String TRUST = "btl_openib_allow_max_memory_registration";

    static AssumedLimit of(DriverSetup setup, Configuration settings) {
        Release release = settings.release();
        if (ReceiveQueues.btlIn(release).isEmpty()) {
            return new AssumedLimit(null, "has no openib BTL", false);
        }
        if (!release.has(MemoryTrait.ESTIMATES_REGISTRATION)) {
            return new AssumedLimit(null, "does not look at the limit", false);
        }
        if (release.has(MemoryTrait.TRUSTS_DRIVER) && settings.number(TRUST).orElse(1) != 0) {
            return twiceTheRam(setup, "without looking");
        }
        if (release.has(MemoryTrait.MLX5_LIFTS_ANY_LIMIT) && loadsMlx5(setup)) {
            return twiceTheRam(setup, "as mlx5_core is loaded");
        }
        return switch (setup.driver()) {
            case MTHCA -> believing(setup, setup.limit().orElseThrow(), "reads num_mtt less the reserve");
            case MLX4_OFED1, MLX4_OFED2 -> withParameter(setup, release);
            case MLX4_PRE2012, MLX4 -> withoutParameter(setup, release);
            case MLX5 ->
                release.has(MemoryTrait.ASSUMES_MISSING_PARAMETER)
                        ? believing(setup, setup.table().ram(), "assumes the RAM for a driver that it does not know")
                        : twiceTheRam(setup, "for mlx5");
        };
    }

    private static AssumedLimit withParameter(DriverSetup setup, Release release) {
        TranslationTable table = setup.table();
        boolean misreads = release.has(MemoryTrait.READS_WRONG_PARAMETER);
        int read = misreads ? table.logMttsPerSeg() : setup.logNumMtt();
        if (read == 0 && release.has(MemoryTrait.MLX5_LIFTS_UNSET_LIMIT) && loadsMlx5(setup)) {
            return twiceTheRam(setup, "as mlx5_core is loaded");
        }
        int unset = release.has(MemoryTrait.UNSET_MEANS_19) ? 19 : 20;
        String how = misreads ? "reads log_mtts_per_seg in place of log_num_mtt" : "reads log_num_mtt";
        return read == 0
                ? believing(setup, table.limitAt(unset), how + " and takes 0 for " + unset)
                : believing(setup, table.limitAt(read), how);
    }

    private static AssumedLimit withoutParameter(DriverSetup setup, Release release) {
        if (release.has(MemoryTrait.ASSUMES_MISSING_PARAMETER)) {
            return believing(setup, setup.table().limitAt(20), "finds no log_num_mtt and assumes 20");
        }
        if (release.has(MemoryTrait.ESTIMATE_UNINITIALISED)) {
            return new AssumedLimit(null, "finds no log_num_mtt and goes on with an unset variable", false);
        }
        return release.has(MemoryTrait.TRUSTS_DRIVER)
                ? believing(setup, setup.table().ram(), "finds no log_num_mtt and assumes the RAM")
                : twiceTheRam(setup, "as it finds no log_num_mtt");
    }

    /** Vendor OFED loads mlx5_core whatever the adapter, and Open MPI counts on that. */
    private static boolean loadsMlx5(DriverSetup setup) {
        return setup.driver() == Driver.MLX5 || setup.driver() == Driver.MLX4_OFED2;
    }

    private static AssumedLimit twiceTheRam(DriverSetup setup, String reason) {
        return believing(setup, setup.table().wanted(), "assumes twice the RAM " + reason);
    }

    private static AssumedLimit believing(DriverSetup setup, Size limit, String how) {
        return new AssumedLimit(limit, how, limit.bytes() < setup.table().ram().bytes() * 3 / 4);
    }
}
