package org.btlsim.scenarios.script;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a script does, as far as it bears on the environment and on launches. */
public sealed interface Step {
    Step NOTHING = new Sequence(List.of());

    /** A simple command, with any assignments before it. */
    record Command(List<Word> words, Redirections redirections) implements Step {
        public Command(List<Word> words) {
            this(words, new Redirections());
        }

        /** One that puts a text in a file. */
        public static Command writing(LocatedText file, LocatedText text) {
            Command command = of(file.line(), List.of("cat"), List.of());
            command.redirections.input = Word.of(text);
            command.redirections.output = Word.of(file);
            return command;
        }

        /** One that a modulefile or a manifest implies. */
        public static Command of(int line, List<String> first, List<Word> rest) {
            Stream<Word> implied = first.stream().map(word -> Word.of(LocatedText.implied(word, line)));
            return new Command(Stream.concat(implied, rest.stream()).toList());
        }
    }

    /** Gives a variable a value, whatever characters its name has. */
    record Assign(LocatedText name, Word value, boolean exports) implements Step {}

    /** Takes a variable out of the environment. */
    record Unset(String name) implements Step {}

    /** One after another. */
    record Sequence(List<Step> steps) implements Step {}

    /** One of several, and which one is not known. */
    record Choice(List<Step> branches) implements Step {}

    /** Goes on only where a test can have come out so: that some words equal a text, or that they do not. */
    record Assume(List<Word> subject, String text, boolean holds) implements Step {
        private static final Pattern COMPARISON =
                Pattern.compile("[\\s(\"$]*+(\\w++)[\\s\"]*+(?:==|eq)\\s*+[\"']?([\\w.-]++)[\"'\\s)]*+");

        /** A branch of a modulefile, whose condition counts if it compares a variable with a text. */
        public static Step guarding(String condition, Step body) {
            Matcher test = COMPARISON.matcher(condition);
            if (!test.matches()) {
                return body;
            }
            Word variable = new Word(List.of(Word.Reference.to(test.group(1), 0)));
            return new Sequence(List.of(new Assume(List.of(variable), test.group(2), true), body));
        }

        Assume negated() {
            return new Assume(subject, text, !holds);
        }
    }

    /** Runs in a copy of the environment. */
    record Subshell(Step body) implements Step {}

    /** A container image or pod, whose environment is meant for MPI even if its own command launches nothing. */
    record Image(Step body) implements Step {}

    /** Defines a shell function. */
    record Definition(String name, Step body) implements Step {}

    /** What follows runs on these nodes. */
    record Allocate(Allocation allocation) implements Step {}
}
