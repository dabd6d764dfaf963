package org.btlsim.simulator.tuning;

import org.btlsim.simulator.ob1.btl.Channel;
import org.btlsim.simulator.striping.Endpoint;

/**
 * Mistakes that a configuration can hold although the messages that are timed do not suffer: other settings make up
 * for them, or they slow only the way back.
 */
final class Flaws {
    /** Figures further out of proportion than this are not just measured or rounded. */
    private static final double WIDEST_SPREAD = 1.4;

    private Flaws() {}

    static int count(Trial trial) {
        boolean crossed = Move.channels(trial).anyMatch(Channel::isCrossed);
        boolean lopsided = Balance.spread(trial.timing()) > WIDEST_SPREAD;
        boolean idled = Move.sides(trial).anyMatch(Flaws::idlesARailByLatency);
        return (crossed ? 1 : 0) + (lopsided ? 1 : 0) + (idled ? 1 : 0);
    }

    private static boolean idlesARailByLatency(Endpoint side) {
        return side.rdma().stream()
                .anyMatch(entry -> entry.module().index() == 0
                        && !side.isUsable(entry)
                        && side.weight(entry.module().rail()) > 0);
    }
}
