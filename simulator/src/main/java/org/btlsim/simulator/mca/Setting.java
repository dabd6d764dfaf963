package org.btlsim.simulator.mca;

import org.btlsim.simulator.input.Place;

/**
 * One MCA name and value, as written.
 *
 * @param name without the {@code OMPI_MCA_} prefix where that prefix is right
 * @param text the value exactly as Open MPI receives it
 */
public record Setting(String name, String text, Layer layer, Place place) {
    /** A setting made with btlsim's own {@code --mca}. */
    public static Setting onCommandLine(String name, String text) {
        return new Setting(name, text, Layer.COMMAND_LINE, Place.of("--mca"));
    }
}
