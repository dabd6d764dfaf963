package org.btlsim.simulator.fabric.topology;

import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.units.Link;
import org.jspecify.annotations.Nullable;

/**
 * One full-duplex cable between two switches.
 *
 * @param id its number in the intact fabric
 * @param a the end that the scenario's {@code switches} list first
 * @param link null if unknown
 */
public record Cable(int id, int a, int b, @Nullable Link link, Place place) {
    public int farFrom(int end) {
        return end == a ? b : a;
    }

    /** NaN if unknown. */
    public double bytesPerSecond() {
        return bytesPerSecond(link);
    }

    /** NaN if the link is unknown. */
    public static double bytesPerSecond(@Nullable Link link) {
        return link == null ? Double.NaN : link.rate().toBytesPerSecond();
    }
}
