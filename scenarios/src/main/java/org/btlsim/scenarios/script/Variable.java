package org.btlsim.scenarios.script;

import java.util.List;
import java.util.Optional;
import org.btlsim.simulator.mca.Layer;
import org.btlsim.simulator.mca.McaNames;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.Placement;
import org.btlsim.simulator.mca.setup.Syntax;

/**
 * A shell variable.
 *
 * @param name as written in the assignment that gave the value
 * @param values one, unless it is an array
 */
record Variable(LocatedText name, List<LocatedText> values, boolean exported, Syntax syntax) {
    /** The setting that it makes, if its name is one of Open MPI's. */
    Optional<Entry> entry(Layer layer, FileReading reading) {
        if (!McaNames.hasPrefix(name.toString()) || !name.isKnown() || values.isEmpty()) {
            return Optional.empty();
        }
        LocatedText value = values.get(0);
        Setting setting =
                new Setting(McaNames.ofVariable(name.toString()), value.toString(), layer, reading.place(name.line()));
        return Optional.of(new Entry(setting, syntax, Placement.PLAIN, value.isKnown()));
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
    boolean mentionsMca() {
        return McaNames.hasPrefix(name.toString())
                || values.stream().anyMatch(value -> value.toString().contains("mca"));
    }
}
