package org.btlsim.simulator.ob1.btl;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.mca.Setting;
import org.jspecify.annotations.Nullable;

/**
 * A bandwidth or latency as a module believes it, and how it came to.
 *
 * @param number what Open MPI holds: nominally Mb/s or microseconds
 * @param setting the one that gave the number or, under {@link Origin#OVERWRITTEN}, was lost
 * @param parameters the names that can set it, weakest first; none if detection has the last word
 */
public record Declared(long number, Origin origin, @Nullable Setting setting, List<String> parameters) {
    /** Where the number came from. */
    public enum Origin {
        DEFAULT,
        DETECTED,
        SET,
        OVERWRITTEN,
        /** It would be detected from a rate that the scenario does not give; the number is a placeholder. */
        UNKNOWN;

        public String label() {
            return this == OVERWRITTEN ? "detected over a setting" : name().toLowerCase(Locale.ROOT);
        }
    }

    static Declared byDefault(long number) {
        return new Declared(number, Origin.DEFAULT, null, List.of());
    }

    /** The same, for a parameter that is read next and wins if it is set. */
    Declared thenRead(Configuration configuration, String parameter) {
        if (!configuration.release().parameters().has(parameter)) {
            return this;
        }
        List<String> names = new ArrayList<>(parameters);
        names.add(parameter);
        OptionalLong set = configuration.number(parameter);
        if (set.isEmpty()) {
            return new Declared(number, origin, setting, names);
        }
        long unsigned = Integer.toUnsignedLong((int) set.getAsLong());
        return new Declared(
                unsigned, Origin.SET, configuration.winner(parameter).orElseThrow(), names);
    }

    Declared withNumber(long other) {
        return new Declared(other, origin, setting, parameters);
    }

    /** What a module falls back on when every parameter has left 0. */
    Declared ifZero(long other, Origin source) {
        return number == 0 ? new Declared(other, source, null, parameters) : this;
    }

    /** Detection that does not look at what was set. */
    Declared overwritten(long detected) {
        return new Declared(detected, setting == null ? Origin.DETECTED : Origin.OVERWRITTEN, setting, List.of());
    }

    Declared unknown() {
        return new Declared(1, Origin.UNKNOWN, null, parameters);
    }
}
