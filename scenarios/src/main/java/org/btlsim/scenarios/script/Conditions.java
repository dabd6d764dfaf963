package org.btlsim.scenarios.script;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells which tests of a script go together, so that no path takes two branches that exclude each other. */
final class Conditions {
    private static final Pattern PLAIN = Pattern.compile("[^*?\\[]*+");

    private Conditions() {}

    /** What is so if a step succeeds, if it is a single test. */
    static Optional<Step.Assume> of(Step step) {
        Step only = step instanceof Step.Sequence all && all.steps().size() == 1
                ? all.steps().get(0)
                : step;
        if (!(only instanceof Step.Command command) || command.words().size() < 2) {
            return Optional.empty();
        }
        List<Word> words = command.words();
        return switch (words.get(0).keyword()) {
            case "[", "[[" -> ofOperands(words.subList(1, words.size() - 1));
            case "test" -> ofOperands(words.subList(1, words.size()));
            default -> Optional.empty();
        };
    }

    private static Optional<Step.Assume> ofOperands(List<Word> words) {
        String first = words.isEmpty() ? "" : words.get(0).keyword();
        String operator = words.size() == 3 ? words.get(1).keyword() : "";
        if (first.equals("!") && words.size() <= 4) {
            return ofOperands(words.subList(1, words.size())).map(Step.Assume::negated);
        } else if (words.size() == 1 || (words.size() == 2 && (first.equals("-z") || first.equals("-n")))) {
            return Optional.of(new Step.Assume(words.subList(words.size() - 1, words.size()), "", first.equals("-z")));
        }
        boolean differs = operator.equals("!=") || operator.equals("-ne");
        Optional<Step.Assume> comparison = differs || Set.of("=", "==", "-eq").contains(operator)
                ? equality(words.subList(0, 1), words.get(2), !differs)
                : Optional.empty();
        return comparison.or(() -> Optional.of(new Step.Assume(words, "true", true)));
    }

    /** Two patterns are taken to exclude each other, as a script's author means them to. */
    static Optional<Step.Assume> equality(List<Word> subject, Word other, boolean holds) {
        List<Word> matched = Stream.concat(subject.stream(), Stream.of(Word.of(LocatedText.implied("like", 0))))
                .toList();
        return other.literal()
                .filter(text -> !text.equals("*"))
                .map(text -> new Step.Assume(PLAIN.matcher(text).matches() ? subject : matched, text, holds));
    }

    /** Keeps the outcome on its path, as a variable that no script can name. False if an earlier one rules it out. */
    static boolean admits(Step.Assume outcome, ShellState shell) {
        StringBuilder subject = new StringBuilder();
        for (Word word : outcome.subject()) {
            subject.append(' ');
            for (Word.Part part : word.parts()) {
                if (part instanceof Word.Literal literal && literal.text().isKnown()) {
                    subject.append(literal.text());
                } else if (part instanceof Word.Reference reference) {
                    // A new assignment makes a new subject.
                    String name =
                            Character.isDigit(reference.name().charAt(0)) ? ScriptFollower.ARGUMENTS : reference.name();
                    subject.append('$').append(reference.name()).append(identity(name, shell));
                } else if (part instanceof Word.Substitution substitution) {
                    subject.append(substitution.text());
                } else {
                    return true;
                }
            }
        }
        String equalled = subject.toString();
        String refuted = subject + " != " + outcome.text();
        Optional<Boolean> known = shell.recall(equalled)
                .map(outcome.text()::equals)
                .or(() -> shell.recall(refuted).map(any -> false));
        if (known.isEmpty()) {
            shell.remember(outcome.holds() ? equalled : refuted, outcome.text());
        }
        return known.orElse(outcome.holds()) == outcome.holds();
    }

    /** A plain assignment decides each later test of its variable. */
    static void settle(String name, String text, ShellState shell) {
        shell.remember(" $" + name + identity(name, shell), text);
    }

    private static long identity(String name, ShellState shell) {
        return shell.find(name).map(Variable::identity).orElse(0L);
    }
}
