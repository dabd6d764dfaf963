package org.btlsim.scenarios.script;

import java.util.List;
import java.util.stream.Stream;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.Launch;
import org.btlsim.simulator.mca.setup.Syntax;

/**
 * What following a script found.
 *
 * @param entries what it writes to parameter files, and the environment that it leaves behind
 */
public record Script(List<Entry> entries, List<Launch> launches) {
    public static final Script EMPTY = of(List.of());

    /** For a file that launches nothing. */
    public static Script of(List<Entry> entries) {
        return new Script(entries, List.of());
    }

    /** Follows every path through the steps. Their own assignments are taken to be written in that syntax. */
    public static Script follow(Step steps, Syntax syntax, FileReading reading) {
        return new ScriptFollower(syntax, false, reading).follow(steps);
    }

    /** For the steps that build an image, whose environment holds for whatever is launched in it later. */
    public static Script ofImage(Step steps, Syntax syntax, FileReading reading) {
        return new ScriptFollower(syntax, true, reading).follow(steps);
    }

    /** With those of its launches. */
    public Stream<Entry> allEntries() {
        return Stream.concat(entries.stream(), launches.stream().flatMap(launch -> launch.entries().stream()));
    }
}
