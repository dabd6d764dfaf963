package org.btlsim.scenarios.script;

import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.btlsim.simulator.mca.Layer;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.Syntax;

/**
 * A shell variable. Paths share one object, so what follows from its text is worked out once, by {@link #of}.
 *
 * @param name as written in the assignment that gave the value
 * @param values one, unless it is an array
 * @param bearsOnLaunch whether it may bear on a launch by itself, rather than as part of some value
 * @param fingerprint equal for two that a launch cannot tell apart
 */
record Variable(
        LocatedText name,
        List<LocatedText> values,
        boolean exported,
        Syntax syntax,
        Namespace owner,
        boolean bearsOnLaunch,
        long fingerprint) {
    static Variable of(LocatedText name, List<LocatedText> values, boolean exported, Syntax syntax) {
        Namespace owner = Namespace.of(name.toString());
        boolean bearsOnLaunch =
                owner != Namespace.OTHER || values.stream().anyMatch(value -> CommandLine.mayLaunch(value.toString()));
        // Each line that holds a setting has to be judged, even if another branch has the same text.
        long hash = mix(name.hashCode(), (bearsOnLaunch ? name.line() * 2L : 0) + (exported ? 1 : 0));
        for (LocatedText value : values) {
            hash = mix(hash, value.hashCode());
        }
        return new Variable(name, values, exported, syntax, owner, bearsOnLaunch, hash);
    }

    /** Spreads the bits, so that a sum of fingerprints tells two sets of variables apart. */
    private static long mix(long hash, long more) {
        return new SplittableRandom(hash * 1_000_003 + more).nextLong();
    }

    /** Splits {@code NAME=value}, as env, {@code -x} and {@code --export} take it. */
    static Optional<Variable> parse(LocatedText pair, Syntax syntax) {
        int equals = pair.toString().indexOf('=');
        return equals <= 0
                ? Optional.empty()
                : Optional.of(of(pair.slice(0, equals), List.of(pair.from(equals + 1)), true, syntax));
    }

    Variable exported(boolean isExported) {
        return of(name, values, isExported, syntax);
    }

    /** With a value that only a run would tell. */
    Variable forgotten() {
        return of(name, List.of(LocatedText.unknown("$" + name, name.line())), exported, syntax);
    }

    /** Equal for two that one assignment made with one value. */
    long identity() {
        return fingerprint + name.line();
    }

    /** The setting that it makes, unless it is some other program's. */
    Optional<Entry> entry(Layer layer, FileReading reading) {
        return owner == Namespace.OTHER || !name.isKnown() || values.isEmpty()
                ? Optional.empty()
                : Optional.of(reading.variable(name, values.get(0), layer, syntax));
    }
}
