package org.btlsim.simulator.tuning;

import java.util.List;

/** What a search for settings is to speed up. */
interface Goal {
    Goal LARGE_MESSAGES = new Goal() {
        @Override
        public double speed(Trial trial) {
            return trial.roundTripMbps();
        }

        @Override
        public boolean isAsFast(Trial trial, Trial other) {
            return trial.isAsFastAs(other);
        }

        @Override
        public boolean paysForAllRanks(Trial trial, Trial other) {
            return trial.paysForAllRanks(other);
        }

        @Override
        public List<Move> moves(Moves engine) {
            return engine.all();
        }
    };

    /** Higher is better; 0 if it is not known. */
    double speed(Trial trial);

    boolean isAsFast(Trial trial, Trial other);

    /** Whether the gain for one pair of ranks makes up for what it costs a host's ranks together. */
    boolean paysForAllRanks(Trial trial, Trial other);

    /** Those worth trying, in the order in which they build on each other. */
    List<Move> moves(Moves engine);
}
