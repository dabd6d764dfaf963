package org.btlsim.simulator.mca;

/** What a release makes of a setting's text. */
public sealed interface Value {
    /**
     * A number, a boolean or a set of flags.
     *
     * @param bits as the C variable holds it; a size_t above 2^63 is negative here
     * @param shown as {@code ompi_info} prints it
     */
    record Whole(long bits, String shown) implements Value {}

    /** A string, or a value of a type that btlsim does not know. */
    record Text(String shown) implements Value {}

    /** Open MPI prints a message and keeps the default. */
    record Refused(String why) implements Value {}
}
