package org.btlsim.scenarios.script;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the structure of a Bourne or C shell script. It accepts anything: what it cannot place, it passes over. */
public final class ShellParser {
    private static final Set<String> ENDS_BRANCH = Set.of("elif", "else", "fi", "endif");
    private static final Set<String> ENDS_CASE = Set.of(";;", ";&", ";;&", "esac");
    private static final Set<String> ENDS_LABEL = Set.of("case", "default:", "endsw");
    private static final Set<String> TESTS =
            Set.of("[", "[[", "test", "grep", "command", "which", ShellLexer.ARITHMETIC);

    /** A loop's body is followed once, so its keywords mean nothing here. */
    private static final Set<String> PASSED_OVER = Set.of("while", "until", "do", "done", "!", "then");

    private final WordScanner scanner;
    private final ShellLexer lexer;
    private final FileReading reading;
    private ShellLexer.Token next;
    private boolean isPiped;
    private boolean endedInCShell;

    private ShellParser(WordScanner scanner, FileReading reading) {
        this.scanner = scanner;
        this.lexer = new ShellLexer(scanner);
        this.reading = reading;
        this.next = lexer.next();
    }

    /**
     * A script, with the directives to its scheduler.
     *
     * @param isStrict whether it is sure to be Bourne shell as it stands, so that an unclosed quote is a fault
     */
    public static Step parse(LocatedText script, boolean isStrict, FileReading reading) {
        WordScanner scanner = new WordScanner(script, isStrict, reading);
        Step commands = reading.nested(() -> new ShellParser(scanner, reading).until(Set.of()));
        scanner.reportUnclosed();
        return new Step.Sequence(List.of(Directives.in(script, reading), commands));
    }

    /** Leaves the scanner just after the bracket that closes the commands. */
    static Step substitution(WordScanner scanner, FileReading reading, Runnable ifUnclosed) {
        return reading.nested(() -> {
            ShellParser parser = new ShellParser(scanner, reading);
            Step commands = parser.until(Set.of(")"));
            if (parser.atEnd()) {
                ifUnclosed.run();
            }
            return commands;
        });
    }

    /** The words of a text that holds no commands, such as the rest of an {@code ENV} line. */
    public static List<Word> words(LocatedText text, FileReading reading) {
        WordScanner scanner = new WordScanner(text, false, reading);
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
        return new WordScanner(text, false, reading).wordUntil("");
    }

    private Step.Sequence until(Set<String> stops) {
        return reading.nested(() -> {
            List<Step> steps = new ArrayList<>();
            while (!atEnd() && !stops.contains(next.text())) {
                if (PASSED_OVER.contains(next.text()) || (next.word() == null && !at("("))) {
                    // Those after done, fi or esac belong to no later command.
                    lexer.takeRedirections();
                    advance();
                } else {
                    if (at("exit") && stops.isEmpty()) {
                        scanner.stopJudging();
                    }
                    chain(steps);
                }
            }
            return new Step.Sequence(steps);
        });
    }

    /** Commands joined by {@code &&} are taken to succeed, unless one of them is a test. */
    private void chain(List<Step> steps) {
        boolean inDoubt = TESTS.contains(next.text());
        Step first = command();
        steps.add(first);
        Optional<Step.Assume> test = Conditions.of(first);
        while (at("&&") || at("||")) {
            boolean ifItHolds = at("&&");
            inDoubt |= !ifItHolds;
            advance();
            skipLineEnds();
            Optional<Step.Assume> taken = test.map(holds -> ifItHolds ? holds : holds.negated());
            steps.add(inDoubt ? branches(taken, command(), Step.NOTHING) : command());
            test = Optional.empty();
        }
    }

    private static Step branches(Optional<Step.Assume> test, Step taken, Step otherwise) {
        return new Step.Choice(List.of(assuming(test, taken), assuming(test.map(Step.Assume::negated), otherwise)));
    }

    private static Step assuming(Optional<Step.Assume> test, Step body) {
        return test.<Step>map(outcome -> new Step.Sequence(List.of(outcome, body)))
                .orElse(body);
    }

    private Step command() {
        if (take("if")) {
            return conditional();
        } else if (take("case")) {
            return cases();
        } else if (at(ShellLexer.ARITHMETIC)) {
            Word sum = Objects.requireNonNull(next.word());
            advance();
            return Step.Command.of(0, List.of("let"), List.of(sum));
        } else if (take("switch")) {
            return at("(") ? labels() : Step.NOTHING;
        } else if (take("{")) {
            return closedBy("}");
        } else if (take("(")) {
            return new Step.Subshell(closedBy(")"));
        }
        boolean readsPipe = isPiped;
        boolean defines = take("function");
        List<Word> words = new ArrayList<>();
        takeWords(words, defines ? "{" : ShellLexer.ARITHMETIC);
        if (words.size() == 3 && words.get(2).keyword().equals("=") && take("(")) {
            // A list of the C shell.
            takeWords(words, ")");
            take(")");
        }
        if (words.size() == 1 && (take("(") ? take(")") : defines)) {
            skipLineEnds();
            return new Step.Definition(words.get(0).keyword(), reading.nested(this::command));
        }
        Redirections redirections = lexer.takeRedirections();
        redirections.isPiped = readsPipe;
        isPiped = at("|");
        return new Step.Command(words, redirections);
    }

    private void takeWords(List<Word> words, String stop) {
        for (Word word = next.word(); word != null && !at(stop); word = next.word()) {
            words.add(word);
            advance();
        }
    }

    /** The block's own commands write where it does. */
    private Step closedBy(String closer) {
        Step.Sequence body = until(Set.of(closer));
        take(closer);
        Redirections outer = lexer.takeRedirections();
        for (Step step : body.steps()) {
            if (outer.output != null && step instanceof Step.Command inner && inner.redirections().output == null) {
                inner.redirections().output = outer.output;
                inner.redirections().appends = outer.appends;
                outer.appends = true;
            }
        }
        return body;
    }

    /** The C shell's {@code switch}. */
    private Step labels() {
        List<Step> branches = new ArrayList<>();
        until(ENDS_LABEL);
        while (take("case") || take("default:")) {
            branches.add(until(ENDS_LABEL));
        }
        take("endsw");
        return branches.isEmpty() ? Step.NOTHING : new Step.Choice(branches);
    }

    private Step conditional() {
        Step bracketed = at("(") ? command() : Step.NOTHING;
        if (bracketed instanceof Step.Subshell && next.word() != null && !at("then")) {
            // The C shell's, on one line.
            return branches(Optional.empty(), reading.nested(this::command), Step.NOTHING);
        }
        List<Step> steps = new ArrayList<>(List.of(bracketed));
        List<Step> branches = new ArrayList<>();
        Optional<Step.Assume> firstFailed = Optional.empty();
        do {
            boolean isNegated = take("!");
            Step condition = until(Set.of("then"));
            take("then");
            Optional<Step.Assume> test = Conditions.of(condition).map(holds -> isNegated ? holds.negated() : holds);
            steps.add(condition);
            branches.add(assuming(firstFailed, assuming(test, until(ENDS_BRANCH))));
            firstFailed = branches.size() == 1 ? test.map(Step.Assume::negated) : firstFailed;
        } while (take("elif"));
        boolean hasElse = take("else");
        // In the C shell one endif closes a whole chain of else if.
        Step chained = hasElse && take("if") ? reading.nested(this::conditional) : Step.NOTHING;
        boolean isClosed = !chained.equals(Step.NOTHING) && endedInCShell;
        Step rest = hasElse && !isClosed ? until(ENDS_BRANCH) : Step.NOTHING;
        branches.add(assuming(firstFailed, new Step.Sequence(List.of(chained, rest))));
        if (!isClosed) {
            endedInCShell = at("endif");
            advance();
        }
        steps.add(new Step.Choice(branches));
        return new Step.Sequence(steps);
    }

    private Step cases() {
        List<Step> branches = new ArrayList<>();
        List<Word> subject = Stream.ofNullable(next.word()).toList();
        List<Word> patterns = new ArrayList<>();
        advance();
        skipLineEnds();
        take("in");
        while (!atEnd() && !take("esac")) {
            if (take(")")) {
                Optional<Step.Assume> test =
                        patterns.size() == 1 ? Conditions.equality(subject, patterns.get(0), true) : Optional.empty();
                branches.add(assuming(test, until(ENDS_CASE)));
                patterns.clear();
            } else {
                Stream.ofNullable(next.word()).forEach(patterns::add);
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
        return next.word() == null && at("");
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
