package org.btlsim.scenarios.settings;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.btlsim.scenarios.script.FileReading;
import org.btlsim.scenarios.script.LocatedText;
import org.btlsim.scenarios.script.Step;
import org.btlsim.scenarios.script.Word;

/** Reads an Lmod modulefile: setenv and its kin, string variables, concatenation and branches. */
final class LmodReader {
    private static final Pattern TOKEN = Pattern.compile("(?s)--\\[(=*+)\\[.*?(?:]\\1]|\\z)|--[^\\n]*+"
            + "|\\[(=*+)\\[.*?(?:]\\2]|\\z)|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"?|'(?:[^'\\\\\\n]++|\\\\.)*+'?"
            + "|‹[\\w.]*+›|\\w++|\\.\\.|[=~<>]=|\\S");
    private static final Set<String> ENDS_BRANCH = Set.of("elseif", "else", "end");

    private static final int LONGEST_COMPARISON = 8;

    private final FileReading reading;
    private final Deque<LocatedText> tokens = new ArrayDeque<>();

    LmodReader(LocatedText source, FileReading reading) {
        this.reading = reading;
        TOKEN.matcher(source.toString()).results().forEach(token -> {
            if (token.group().startsWith("--[")) {
                reading.account(source.lineAt(token.start()), source.lineAt(token.end() - 1));
            } else if (!token.group().startsWith("--")) {
                tokens.add(source.group(token, 0));
            }
        });
    }

    Step steps() {
        return until(Set.of());
    }

    private Step until(Set<String> stops) {
        return reading.nested(() -> {
            List<Step> steps = new ArrayList<>();
            while (!tokens.isEmpty() && !stops.contains(next())) {
                steps.add(statement(tokens.remove()));
            }
            return new Step.Sequence(steps);
        });
    }

    private Step statement(LocatedText first) {
        return switch (first.toString()) {
            case "if" -> conditional();
            case "do", "function" -> block();
            case "setenv", "pushenv" -> take("(") || take("{") ? setenv() : Step.NOTHING;
            case "prepend_path" -> take("(") ? path() : Step.NOTHING;
            case "load", "depends_on", "always_load", "try_load" -> take("(") ? load(first.line()) : Step.NOTHING;
            case "unsetenv" -> take("(") ? new Step.Unset(name().toString()) : Step.NOTHING;
            default -> take("=") ? new Step.Assign(first, expression(), false) : Step.NOTHING;
        };
    }

    private Step conditional() {
        List<Step> branches = new ArrayList<>();
        do {
            String condition = tokens.stream()
                    .limit(LONGEST_COMPARISON)
                    .map(LocatedText::toString)
                    .takeWhile(token -> !token.equals("then"))
                    .collect(Collectors.joining());
            branches.add(Step.Assume.guarding(condition, until(ENDS_BRANCH)));
        } while (take("elseif"));
        branches.add(take("else") ? until(ENDS_BRANCH) : Step.NOTHING);
        take("end");
        return new Step.Choice(branches);
    }

    private Step block() {
        Step body = until(Set.of("end"));
        take("end");
        return body;
    }

    private Step setenv() {
        LocatedText name = name();
        if (!take(",")) {
            return Step.NOTHING;
        }
        return take("false") ? new Step.Unset(name.toString()) : new Step.Assign(name, expression(), true);
    }

    /** The path to mpirun may name its release. */
    private Step path() {
        LocatedText name = next().matches(".PATH.") ? name() : null;
        return name != null && take(",") ? new Step.Assign(name, expression(), true) : Step.NOTHING;
    }

    private Step load(int line) {
        List<Word> modules = new ArrayList<>();
        do {
            modules.add(expression());
        } while (take(","));
        return Step.Command.of(line, List.of("module", "load"), modules);
    }

    /** A variable's name; one that is computed counts as none. */
    private LocatedText name() {
        int line = tokens.isEmpty() ? 0 : tokens.element().line();
        List<Word.Part> parts = expression().parts();
        if (parts.size() == 1 && parts.get(0) instanceof Word.Literal literal) {
            return literal.text();
        }
        reading.unresolved(line, "The name of this variable");
        return LocatedText.implied("", line);
    }

    private Word expression() {
        List<Word.Part> parts = new ArrayList<>();
        while (!tokens.isEmpty() && !next().equals("function")) {
            LocatedText token = tokens.remove();
            if (token.toString().equals("pathJoin") && take("(")) {
                parts.addAll(reading.nested(() -> joinedPath(token.line())));
            } else {
                parts.add(operand(token));
            }
            if (!take("..") && !joinsOtherwise(parts)) {
                break;
            }
        }
        return new Word(parts);
    }

    /** Arithmetic and logic are not worked out. */
    private boolean joinsOtherwise(List<Word.Part> parts) {
        boolean joins = next().matches("[-+*/.:]|or|and");
        if (joins) {
            parts.add(
                    new Word.Literal(LocatedText.unknown(next(), tokens.remove().line())));
        }
        return joins;
    }

    private Word.Part operand(LocatedText token) {
        String text = token.toString();
        if (text.length() > 1 && (text.startsWith("\"") || text.startsWith("'"))) {
            return new Word.Literal(token.slice(1, text.length() - 1).unescaped());
        } else if (text.length() > 3 && text.startsWith("[[") && text.endsWith("]]")) {
            return new Word.Literal(token.slice(2, text.length() - 2));
        } else if (Character.isDigit(text.charAt(0)) || !token.isKnown()) {
            return new Word.Literal(token);
        } else if (text.equals("(") || take("(")) {
            skipArguments();
            return new Word.Literal(LocatedText.unknown(text + "(...)", token.line()));
        }
        return Word.Reference.to(text, token.line());
    }

    private List<Word.Part> joinedPath(int line) {
        List<Word.Part> parts = new ArrayList<>(expression().parts());
        while (take(",")) {
            parts.add(new Word.Literal(LocatedText.implied("/", line)));
            parts.addAll(expression().parts());
        }
        take(")");
        return parts;
    }

    private void skipArguments() {
        for (int depth = 1; depth > 0 && !tokens.isEmpty(); tokens.remove()) {
            depth += next().equals("(") ? 1 : 0;
            depth -= next().equals(")") ? 1 : 0;
        }
    }

    private String next() {
        return tokens.isEmpty() ? "" : tokens.element().toString();
    }

    private boolean take(String expected) {
        return next().equals(expected) && tokens.poll() != null;
    }
}
