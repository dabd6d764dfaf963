package org.btlsim.simulator.text;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** A constant of an enum that users read or write in lower case, with hyphens. */
public interface Labelled {
    String name();

    default String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    static List<String> labels(Labelled[] constants) {
        return Stream.of(constants).map(Labelled::label).toList();
    }

    /** The one with that label, in any case. */
    static <E extends Labelled> Optional<E> find(E[] constants, String label) {
        for (E constant : constants) {
            if (constant.label().equalsIgnoreCase(label)) {
                return Optional.of(constant);
            }
        }
        return Optional.empty();
    }
}
