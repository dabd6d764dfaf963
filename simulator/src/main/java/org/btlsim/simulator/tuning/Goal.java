package org.btlsim.simulator.tuning;

import java.util.List;

/** What a search for settings is to speed up: large messages, unless a subclass says otherwise. */
class Goal {
    /** Higher is better; 0 if it is not known. */
    double speed(Trial trial) {
        return trial.roundTripMbps();
    }

    boolean isAsFast(Trial trial, Trial other) {
        return trial.isAsFastAs(other);
    }

    /** Whether the gain for one pair of ranks makes up for what it costs a host's ranks together. */
    boolean paysForAllRanks(Trial trial, Trial other) {
        return trial.paysForAllRanks(other);
    }

    /** Those worth trying, in the order in which they build on each other. */
    List<Move> moves(Moves engine) {
        return engine.all();
    }
}
