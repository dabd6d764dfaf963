package org.btlsim.scenarios.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.scenarios.script.FileReading;
import org.btlsim.scenarios.script.LocatedText;
import org.btlsim.scenarios.script.Step;
import org.btlsim.scenarios.script.Word;

/** Reads a Tcl modulefile: setenv and its kin, {@code set}, and the branches of {@code if}. */
final class TclReader {
    private static final Pattern SUBSTITUTION =
            Pattern.compile("(?s)\\\\.|\\$\\{([^}$]*+)}|\\$(?:::)?env\\((\\w++)\\)|\\$(\\w++)|\\[[^]\\[]*+]?");
    private static final Pattern ENVIRONMENT = Pattern.compile("(?:::)?env\\((.+)\\)");

    /** A word without its braces or quotes. Between braces nothing is substituted. */
    private record Argument(LocatedText text, boolean braced) {}

    private final LocatedText source;
    private final String text;
    private final FileReading reading;
    private int at;

    private TclReader(LocatedText source, FileReading reading) {
        this.source = source;
        this.text = source.toString();
        this.reading = reading;
    }

    static Step steps(LocatedText source, FileReading reading) {
        return reading.nested(new TclReader(source, reading)::commands);
    }

    private Step commands() {
        List<Step> steps = new ArrayList<>();
        for (skip(" \t\n;"); at < text.length(); skip(" \t\n;")) {
            if (text.charAt(at) == '#') {
                at = endOf("\n");
            } else {
                steps.add(command(arguments()));
            }
        }
        return new Step.Sequence(steps);
    }

    private List<Argument> arguments() {
        List<Argument> arguments = new ArrayList<>();
        for (; at < text.length() && "\n;".indexOf(text.charAt(at)) < 0; skip(" \t")) {
            char first = text.charAt(at);
            boolean isEnclosed = first == '{' || first == '"';
            int start = isEnclosed ? ++at : at;
            int end = first == '{' ? closingBrace() : endOf(first == '"' ? "\"" : " \t\n;");
            at = Math.min(text.length(), isEnclosed ? end + 1 : end);
            arguments.add(new Argument(source.slice(start, end), first == '{'));
        }
        return arguments;
    }

    private Step command(List<Argument> all) {
        List<Argument> arguments = all.stream()
                .skip(1)
                .dropWhile(word -> word.text().toString().startsWith("--"))
                .toList();
        String name = arguments.isEmpty() ? "" : all.get(0).text().toString();
        return switch (name) {
            case "setenv", "pushenv", "set" ->
                arguments.size() < 2
                        ? Step.NOTHING
                        : assign(arguments.get(0).text(), arguments.get(1), !name.equals("set"));
            case "unsetenv" -> new Step.Unset(arguments.get(0).text().toString());
            case "prepend-path" ->
                arguments.size() == 2 && arguments.get(0).text().toString().equals("PATH")
                        ? assign(arguments.get(0).text(), arguments.get(1), true)
                        : Step.NOTHING;
            case "module", "depends-on" ->
                Step.Command.of(
                        all.get(0).text().line(),
                        name.equals("module") ? List.of(name) : List.of("module", "load"),
                        arguments.stream().map(TclReader::word).toList());
            case "if" -> conditional(arguments);
            default -> Step.NOTHING;
        };
    }

    private Step assign(LocatedText name, Argument value, boolean exports) {
        Matcher environment = ENVIRONMENT.matcher(name.toString());
        if (name.toString().contains("$") || !name.isKnown()) {
            reading.unresolved(name.line(), "The name " + name);
            return Step.NOTHING;
        }
        return environment.matches()
                ? new Step.Assign(name.group(environment, 1), word(value), true)
                : new Step.Assign(name, word(value), exports);
    }

    private Step conditional(List<Argument> arguments) {
        List<Step> branches = new ArrayList<>();
        boolean expectsCondition = true;
        boolean hasElse = false;
        String condition = "";
        for (Argument argument : arguments) {
            String keyword = argument.braced() ? "" : argument.text().toString();
            hasElse |= keyword.equals("else");
            if (expectsCondition || hasElse) {
                condition = hasElse ? "" : argument.text().toString();
            }
            if (!expectsCondition && argument.braced()) {
                branches.add(Step.Assume.guarding(condition, steps(argument.text(), reading)));
            }
            expectsCondition = keyword.equals("elseif");
        }
        if (!hasElse || branches.isEmpty()) {
            branches.add(Step.NOTHING);
        }
        return new Step.Choice(branches);
    }

    private static Word word(Argument argument) {
        LocatedText word = argument.text();
        return argument.braced() ? Word.of(word) : Word.of(word, SUBSTITUTION, found -> substituted(found, word));
    }

    private static Word.Part substituted(MatchResult found, LocatedText word) {
        int line = word.lineAt(found.start());
        for (int group = 1; group <= found.groupCount(); group++) {
            if (found.group(group) != null) {
                return Word.Reference.to(found.group(group), line);
            }
        }
        boolean isEscape = found.group().startsWith("\\");
        return new Word.Literal(
                isEscape ? word.slice(found.start() + 1, found.end()) : LocatedText.unknown("[...]", line));
    }

    private void skip(String blanks) {
        while (at < text.length() && (blanks.indexOf(text.charAt(at)) >= 0 || text.startsWith("\\\n", at))) {
            at += text.charAt(at) == '\\' ? 2 : 1;
        }
    }

    private int endOf(String stops) {
        int end = at;
        while (end < text.length() && stops.indexOf(text.charAt(end)) < 0) {
            end += text.charAt(end) == '\\' ? 2 : 1;
        }
        return Math.min(end, text.length());
    }

    private int closingBrace() {
        int depth = 1;
        for (at = endOf("{}"); at < text.length(); at = endOf("{}")) {
            depth += text.charAt(at) == '{' ? 1 : -1;
            if (depth == 0) {
                break;
            }
            at++;
        }
        return at;
    }
}
