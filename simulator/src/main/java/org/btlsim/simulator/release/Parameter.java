package org.btlsim.simulator.release;

/**
 * An MCA parameter that a release registers.
 *
 * @param name may hold placeholders: {@code <if>}, {@code <link>}, {@code <dev>}, {@code <port>}, {@code <lid>}
 * @param defaultText {@code ?} if it depends on the build or the machine; for a synonym, the real name
 */
public record Parameter(String name, Type type, String defaultText) {
    /** The C type of a value. */
    public enum Type {
        INT,
        UINT,
        LONG,
        ULONG,
        SIZE_T,
        BOOL,
        AUTO_BOOL,
        ENUM,
        FLAGS,
        STRING,
        SYNONYM
    }

    public boolean hasKnownDefault() {
        return !defaultText.equals("?");
    }
}
