package org.btlsim.simulator.timing;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.text.Bundled;
import org.btlsim.simulator.units.Size;

/**
 * What Open MPI's table of devices ({@code mca-btl-openib-device-params.ini}, 4.1.4) holds for a model of adapter.
 *
 * @param fasterAt1k whether it is known to be faster with an MTU of 1 KiB than of 2 KiB
 */
public record Adapter(String model, Size mtu, boolean fasterAt1k) {
    private static final Adapter UNLISTED = new Adapter("an adapter that is not in its table", Size.ofKiB(1), false);

    /** By the rail's {@code device}, a model name or part number; empty if it gives none. */
    public static Optional<Adapter> of(Rail rail) {
        return Optional.ofNullable(rail.device()).map(device -> named(device.toLowerCase(Locale.ROOT)));
    }

    private static Adapter named(String device) {
        for (List<String> row : Bundled.rows(Adapter.class, "adapters.tsv")) {
            if (device.matches(row.get(1))) {
                return new Adapter(
                        row.get(0), Size.parse(row.get(2)), row.get(3).equals("yes"));
            }
        }
        return UNLISTED;
    }
}
