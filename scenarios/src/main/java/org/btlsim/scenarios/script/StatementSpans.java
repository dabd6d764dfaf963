package org.btlsim.scenarios.script;

import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.simulator.input.Span;
import org.btlsim.simulator.mca.setup.Syntax;
import org.jspecify.annotations.Nullable;

/** Widens the spans of a name and its value to the statement that they make. */
final class StatementSpans {
    /** What may stand between the two. With anything else there, the value comes from somewhere else. */
    private static final Pattern BETWEEN = Pattern.compile("(?:[\\s\"'=,{\\\\]|value:)*+");

    private static final Pattern BLANKS = Pattern.compile("\\s++");
    private static final int WIDEST_GAP = 200;
    private static final String ENDS_COMMAND = "(?=\\s*+(?:$|[;&|#)}]))";
    private static final Map<Syntax, Frame> FRAMES = Map.ofEntries(
            frame(Syntax.FILE_LINE, "", ""),
            frame(Syntax.FILE_OPTION, "--?(?:mca|x)\\s++", "(?!\\S)"),
            frame(Syntax.SHELL, "(?:\\bexport\\s++|\\b(?:declare|typeset) -x\\s++|(?<=^\\s{0,80}))", ENDS_COMMAND),
            frame(Syntax.C_SHELL, "\\bsetenv\\s++", ENDS_COMMAND),
            frame(Syntax.ASSIGNMENT, "(?<![^\\s;(])(?<!-e |--env )", "(?=\\s)"),
            frame(Syntax.ENVIRONMENT_DUMP, "", "(?!\\S)"),
            frame(Syntax.LAUNCH_OPTION, "--?[a-z]*mca\\s++", "(?![^\\s\"');])"),
            frame(Syntax.LAUNCH_EXPORT, "--?x\\s++", "(?![^\\s\"');])"),
            frame(Syntax.DOCKERFILE, "(?i:ENV)\\s++", "(?=\\s*+$)"),
            frame(Syntax.LMOD, "\\b(?:set|push)env\\s*+\\(\\s*+", "\\s*+\\)"),
            frame(Syntax.TCL, "\\b(?:set|push)env\\s++", ENDS_COMMAND),
            frame(Syntax.CONTAINER_ENV, "-\\s++\\{?\\s*+name:\\s++", "(?:\\s*+}|(?=\\s*+(?:$|#)))"));

    /** The text just before a name and just after a value, apart from their quotes. */
    private record Frame(Pattern before, Pattern after) {}

    private StatementSpans() {}

    private static Map.Entry<Syntax, Frame> frame(Syntax syntax, String before, String after) {
        String quote = syntax == Syntax.FILE_LINE ? "" : "[\"']?";
        return Map.entry(syntax, new Frame(Pattern.compile(before + quote + "$"), Pattern.compile(after)));
    }

    static @Nullable Span whole(List<String> lines, Syntax syntax, Span name, Span value) {
        Frame frame = FRAMES.get(syntax);
        int linesApart = value.line() - name.line();
        if (frame == null || linesApart < 0 || linesApart > 1 || value.line() > lines.size()) {
            return null;
        }
        String first = lines.get(name.line() - 1);
        String text = linesApart == 0 ? first : first + "\n" + lines.get(name.line());
        int offset = linesApart * (first.length() + 1) - 1;
        int valueStart = offset + value.column();
        int end = offset + value.endColumn();
        if (valueStart < name.endColumn() - 1
                || valueStart > name.endColumn() + WIDEST_GAP
                || end > text.length()
                || !BETWEEN.matcher(text)
                        .region(name.endColumn() - 1, valueStart)
                        .matches()) {
            return null;
        }
        Matcher before = frame.before().matcher(text).region(Math.max(0, name.column() - 40), name.column() - 1);
        if (!before.useTransparentBounds(true).find()) {
            return null;
        }
        end += syntax != Syntax.FILE_LINE && closes(text, before.start(), valueStart, end) ? 1 : 0;
        Matcher after = frame.after().matcher(text).region(end, text.length());
        return after.lookingAt()
                ? new Span(name.file(), name.line(), before.start() + 1, value.line(), after.end() - offset)
                : null;
    }

    /** An option with its arguments, if they follow it on its line with no quotes or variables. */
    static @Nullable Span ofOption(String line, Span name, Span last, String arguments) {
        int start = name.endColumn() - 1;
        int end = last.endColumn() - 1;
        boolean isPlain = last.line() == name.line()
                && start <= end
                && end <= line.length()
                && end - start <= arguments.length() + WIDEST_GAP
                && BLANKS.matcher(line.substring(Math.min(start + 1, end), end).strip())
                        .replaceAll(" ")
                        .equals(arguments);
        return isPlain ? new Span(name.file(), name.line(), name.column(), name.line(), last.endColumn()) : null;
    }

    /** Whether the character after the value closes a quote that the statement opened. */
    private static boolean closes(String text, int start, int valueStart, int end) {
        char closer = end < text.length() ? text.charAt(end) : ' ';
        if (closer == '"' || closer == '\'') {
            String before = text.substring(start, valueStart);
            return before.chars().filter(c -> c == closer).count() % 2 == 1;
        }
        return closer == '}' && text.charAt(valueStart - 1) == '{';
    }
}
