package org.btlsim.simulator.finding;

import java.util.Locale;

/** What a fault does to the job. */
public enum Consequence {
    WILL_NOT_START,
    HANGS_ON_TWO_NODES,
    ABORTS_ON_TWO_NODES,
    RUNS_SILENTLY_WRONG;

    /** As reports spell it. */
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
