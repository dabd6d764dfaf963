package org.btlsim.simulator.memory;

import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.units.Size;
import org.jspecify.annotations.Nullable;

/** Tells a host's RAM from a slip of units. */
public final class Ram {
    private static final Size LEAST = Size.ofMiB(64);
    private static final Size MOST = Size.ofGiB(1L << 20);

    private Ram() {}

    /** Refuses, as bad input, a size that no host has. */
    public static void requirePlausible(@Nullable Size ram) {
        if (ram != null && (ram.compareTo(LEAST) < 0 || ram.compareTo(MOST) > 0)) {
            throw new BadInputException(
                    ram + " of RAM is outside the limits of " + LEAST + " and " + MOST,
                    "give one host's RAM with its unit, such as 64GiB (a bare number counts bytes)");
        }
    }
}
