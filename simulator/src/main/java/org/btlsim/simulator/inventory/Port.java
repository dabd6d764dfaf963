package org.btlsim.simulator.inventory;

import org.btlsim.simulator.units.Bandwidth;
import org.btlsim.simulator.units.Link;
import org.jspecify.annotations.Nullable;

/**
 * A port or network interface of a host, whether or not it became a rail.
 *
 * @param host null if the files do not name it
 * @param state {@link #ACTIVE}, or the reason why not
 * @param dataRate null if the port is not active or the files do not give its rate
 */
public record Port(
        @Nullable String host,
        String name,
        String state,
        @Nullable Bandwidth dataRate,
        @Nullable String master) {
    public static final String ACTIVE = "active";
    public static final String DOWN = "down";
    public static final String INITIALIZING = "initializing";
    public static final String UNKNOWN = "unknown";

    public static Port of(String host, String name, String state, @Nullable Link link) {
        return new Port(
                host.isEmpty() ? null : host,
                name,
                state,
                link != null && state.equals(ACTIVE) ? link.rate() : null,
                null);
    }

    /** As a member of a bond or bridge. */
    public Port in(@Nullable String bond) {
        return new Port(host, name, state, dataRate, bond);
    }
}
