package org.btlsim.scenarios.importing;

import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.units.Bandwidth;
import org.jspecify.annotations.Nullable;

/**
 * What an interface's driver reports through ethtool, which is where the tcp BTL gets its bandwidth.
 *
 * @param speed null if the driver reports none
 * @param fastestMode the fastest mode that the port advertises
 * @param linkDetected null if not shown
 */
public record LinkSettings(
        String name,
        @Nullable Bandwidth speed,
        @Nullable Bandwidth fastestMode,
        boolean halfDuplex,
        @Nullable Boolean linkDetected,
        Place place) {
    LinkSettings joinedWith(LinkSettings other) {
        Agreement.requireAgreement("the speed of " + name, speed, other.speed, place, other.place);
        return speed == null ? other : this;
    }
}
