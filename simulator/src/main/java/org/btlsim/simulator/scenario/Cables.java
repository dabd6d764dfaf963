package org.btlsim.simulator.scenario;

import java.util.List;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.units.Link;
import org.jspecify.annotations.Nullable;

/**
 * Full-duplex cables from every switch of one list to every switch of another.
 *
 * @param link null if unknown
 * @param count cables between each pair
 */
public record Cables(
        List<String> from, List<String> to, @Nullable Link link, int count, Place place) {}
