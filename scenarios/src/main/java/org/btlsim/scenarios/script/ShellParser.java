package org.btlsim.scenarios.script;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Finds the structure of a Bourne or C shell script. It accepts anything: what it cannot place, it passes over. */
public final class ShellParser {
    private static final Set<String> ENDS_BRANCH = Set.of("elif", "else", "fi", "endif");
    private static final Set<String> ENDS_CASE = Set.of(";;", ";&", ";;&", "esac");
    private static final Set<String> TESTS = Set.of("[", "[[", "test", "grep", "command", "which");

    /** A loop's body is followed once, so its keywords mean nothing here. */
    private static final Set<String> PASSED_OVER = Set.of("while", "until", "do", "done", "!", "then");

    private final ShellLexer lexer;
    private final FileReading reading;
    private ShellLexer.Token next;

    private ShellParser(LocatedText script, FileReading reading) {
        this.lexer = new ShellLexer(script, reading);
        this.reading = reading;
        this.next = lexer.next();
    }

    public static Step parse(LocatedText script, FileReading reading) {
        return new ShellParser(script, reading).until(Set.of());
    }

    /** The words of a text that holds no commands, such as the rest of an {@code ENV} line. */
    public static List<Word> words(LocatedText text, FileReading reading) {
        WordScanner scanner = new WordScanner(text, reading);
        List<Word> words = new ArrayList<>();
        while (!scanner.atEnd()) {
            if (!scanner.take(" ") && !scanner.take("\t")) {
                words.add(scanner.wordUntil(" \t"));
            }
        }
        return words;
    }

    /** A whole text as one word, with its quotes and variables. */
    public static Word word(LocatedText text, FileReading reading) {
        return new WordScanner(text, reading).wordUntil("");
    }

    private Step until(Set<String> stops) {
        return reading.nested(() -> {
            List<Step> steps = new ArrayList<>();
            while (!atEnd() && !stops.contains(next.text())) {
                if (PASSED_OVER.contains(next.text()) || (next.word() == null && !at("("))) {
                    advance();
                } else {
                    chain(steps);
                }
            }
            return new Step.Sequence(steps);
        });
    }

    /** Commands joined by {@code &&} are taken to succeed, unless one of them is a test. */
    private void chain(List<Step> steps) {
        boolean inDoubt = TESTS.contains(next.text());
        steps.add(command());
        while (at("&&") || at("||")) {
            inDoubt |= at("||");
            advance();
            skipLineEnds();
            steps.add(inDoubt ? new Step.Choice(List.of(command(), Step.NOTHING)) : command());
        }
    }

    private Step command() {
        if (take("if")) {
            return conditional();
        } else if (take("case")) {
            return cases();
        } else if (take("{")) {
            return closedBy("}");
        } else if (take("(")) {
            return new Step.Subshell(closedBy(")"));
        }
        boolean defines = take("function");
        List<Word> words = new ArrayList<>();
        for (Word word = next.word(); word != null && !(defines && at("{")); word = next.word()) {
            words.add(word);
            advance();
        }
        if (words.size() == 1 && (take("(") ? take(")") : defines)) {
            skipLineEnds();
            return new Step.Definition(words.get(0).keyword(), reading.nested(this::command));
        }
        return new Step.Command(words);
    }

    private Step closedBy(String closer) {
        Step body = until(Set.of(closer));
        take(closer);
        return body;
    }

    private Step conditional() {
        List<Step> steps = new ArrayList<>();
        List<Step> branches = new ArrayList<>();
        do {
            steps.add(closedBy("then"));
            branches.add(until(ENDS_BRANCH));
        } while (take("elif"));
        branches.add(take("else") ? until(ENDS_BRANCH) : Step.NOTHING);
        advance();
        steps.add(new Step.Choice(branches));
        return new Step.Sequence(steps);
    }

    private Step cases() {
        List<Step> branches = new ArrayList<>();
        while (!atEnd() && !take("esac")) {
            if (take(")")) {
                branches.add(until(ENDS_CASE));
            } else {
                advance();
            }
        }
        return branches.isEmpty() ? Step.NOTHING : new Step.Choice(branches);
    }

    private void skipLineEnds() {
        while (at("\n")) {
            advance();
        }
    }

    private boolean atEnd() {
        return next.equals(ShellLexer.Token.END);
    }

    private boolean at(String text) {
        return next.text().equals(text);
    }

    private boolean take(String text) {
        boolean found = at(text);
        if (found) {
            advance();
        }
        return found;
    }

    private void advance() {
        next = lexer.next();
    }
}
