package org.btlsim.scenarios.script;

import java.util.List;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.Fact;
import org.btlsim.simulator.mca.setup.Launch;
import org.btlsim.simulator.mca.setup.Syntax;

/**
 * What following a script found.
 *
 * @param entries what it writes to parameter files, and the environment that it leaves behind
 */
public record Script(List<Entry> entries, List<Launch> launches, List<Fact> facts) {
    /** Follows every path through the steps. Their own assignments are taken to be written in that syntax. */
    public static Script follow(Step steps, Syntax syntax, FileReading reading) {
        return new ScriptFollower(syntax, reading).follow(steps);
    }
}
