package org.btlsim.scenarios.script;

import java.util.List;
import java.util.Optional;
import org.btlsim.simulator.mca.Layer;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.Syntax;

/**
 * A shell variable.
 *
 * @param name as written in the assignment that gave the value
 * @param values one, unless it is an array
 */
record Variable(LocatedText name, List<LocatedText> values, boolean exported, Syntax syntax) {
    /** The setting that it makes, unless it is some other program's. */
    Optional<Entry> entry(Layer layer, FileReading reading) {
        return owner() == Namespace.OTHER || !name.isKnown() || values.isEmpty()
                ? Optional.empty()
                : Optional.of(reading.variable(name, values.get(0), layer, syntax));
    }

    Namespace owner() {
        return Namespace.of(name.toString());
    }

    /** Splits {@code NAME=value}, as env, {@code -x} and {@code --export} take it. */
    static Optional<Variable> parse(LocatedText pair, Syntax syntax) {
        int equals = pair.toString().indexOf('=');
        return equals <= 0
                ? Optional.empty()
                : Optional.of(new Variable(pair.slice(0, equals), List.of(pair.from(equals + 1)), true, syntax));
    }

    Variable exported(boolean isExported) {
        return new Variable(name, values, isExported, syntax);
    }

    /** Whether it may bear on a launch by itself, rather than as part of some value. */
    boolean bearsOnLaunch() {
        return owner() != Namespace.OTHER
                || values.stream()
                        .map(LocatedText::toString)
                        .anyMatch(value -> value.contains("mca") || value.contains("UCX_"));
    }
}
