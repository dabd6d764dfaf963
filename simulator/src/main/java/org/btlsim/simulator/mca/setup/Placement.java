package org.btlsim.simulator.mca.setup;

import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.SettingsTrait;

/** Where a setting stands in its script. Within one layer, a later constant wins over an earlier one. */
public enum Placement {
    AFTER_PROGRAM,
    PLAIN,
    /** A shell variable that the script never exports. */
    NOT_EXPORTED,
    /** Given by {@code --gmca}. */
    GLOBAL,
    AFTER_COLON,
    AFTER_COLON_AND_PROGRAM,
    /** An {@code -x} after a colon. */
    FOR_ONE_PROGRAM,
    /** Given by {@code --prtemca} or {@code --pmixmca}. */
    FOR_RUNTIME,
    /** An {@code --mca} on a line of srun, which has no such option. */
    AFTER_SRUN,
    /** In an {@code mca_base_env_list}, which only mpirun follows, for a launch by srun. */
    LISTED_FOR_MPIRUN,
    /** Exported after the script's last launch. */
    TOO_LATE;

    boolean appliesIn(Release release) {
        return switch (this) {
            case PLAIN, GLOBAL -> true;
            case AFTER_PROGRAM -> release.has(SettingsTrait.OPTION_AFTER_PROGRAM_APPLIES);
            case AFTER_COLON -> release.has(SettingsTrait.PRRTE_LAUNCHER);
            case NOT_EXPORTED,
                    AFTER_COLON_AND_PROGRAM,
                    FOR_ONE_PROGRAM,
                    FOR_RUNTIME,
                    AFTER_SRUN,
                    LISTED_FOR_MPIRUN,
                    TOO_LATE -> false;
        };
    }
}
