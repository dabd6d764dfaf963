package org.btlsim.scenarios.importing;

import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Place;
import org.jspecify.annotations.Nullable;

/** Joins two tools' accounts of one port. */
final class Agreement {
    private Agreement() {}

    static <T> @Nullable T either(@Nullable T first, @Nullable T second) {
        return first == null ? second : first;
    }

    /** Refuses accounts that cannot both be true of one host, rather than mix two hosts into one. */
    static void requireAgreement(
            String what, @Nullable Object first, @Nullable Object second, Place earlier, Place later) {
        if (first != null && second != null && !first.equals(second)) {
            throw new BadInputException(
                    later,
                    what + " differs from that at " + earlier + ", so the output is of two hosts or two moments",
                    "import one at a time, or put a prompt such as [me@node01 ~]$ above each host's output");
        }
    }
}
