package org.btlsim.scenarios.script;

import java.util.List;

/** What a script does, as far as it bears on the environment and on launches. */
public sealed interface Step {
    Step NOTHING = new Sequence(List.of());

    /** A simple command, with any assignments before it. */
    record Command(List<Word> words) implements Step {}

    /** Gives a variable a value, whatever characters its name has. */
    record Assign(LocatedText name, Word value, boolean exports) implements Step {}

    /** Takes a variable out of the environment. */
    record Unset(String name) implements Step {}

    /** One after another. */
    record Sequence(List<Step> steps) implements Step {}

    /** One of several, and which one is not known. */
    record Choice(List<Step> branches) implements Step {}

    /** Runs in a copy of the environment. */
    record Subshell(Step body) implements Step {}

    /** A container image or pod, whose environment is meant for MPI even if its own command launches nothing. */
    record Image(Step body) implements Step {}

    /** Defines a shell function. */
    record Definition(String name, Step body) implements Step {}
}
