package org.btlsim.simulator.striping;

import org.btlsim.simulator.units.Bandwidth;
import org.btlsim.simulator.units.Time;
import org.jspecify.annotations.Nullable;

/**
 * What an engine believes of a rail.
 *
 * @param bandwidth null if it depends on a rate that the scenario does not give
 * @param origin where the bandwidth came from, such as "detected"
 */
public record DeclaredRail(@Nullable Bandwidth bandwidth, String origin, Time latency) {
    /** The origin of a bandwidth that follows from the link alone. */
    public static final String DETECTED = "detected";
}
