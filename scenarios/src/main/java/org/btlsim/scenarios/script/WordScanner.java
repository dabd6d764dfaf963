package org.btlsim.scenarios.script;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.simulator.mca.setup.Fact;

/** Reads shell words: quotes, escapes, variables and substitutions. */
final class WordScanner {
    private static final String ENDS_WORD = " \t\n;&|()<>";
    private static final int LONGEST_ARITHMETIC = 1000;
    private static final Pattern NAME = Pattern.compile("[A-Za-z_]\\w*|[\\d@*#?$!-]");
    private static final Pattern BRACED =
            Pattern.compile("(?s)(\\w+|[@*])(?:\\[([@*]|\\d{1,6})])?(?:(:?[-=])(.*)|:?\\?.*)?");

    private final LocatedText source;
    private final String text;
    private final FileReading reading;
    private boolean isStrict;
    private int firstUnclosed = Integer.MAX_VALUE;
    private final Set<Character> neverClosed = new HashSet<>();
    private int at;

    /** Only if it is strict is the text sure to be Bourne shell, in which an unclosed quote is a fault. */
    WordScanner(LocatedText source, boolean isStrict, FileReading reading) {
        this.isStrict = isStrict;
        this.source = source;
        this.text = source.toString();
        this.reading = reading;
    }

    boolean atEnd() {
        return at >= text.length();
    }

    boolean atOneOf(String characters) {
        return !atEnd() && characters.indexOf(text.charAt(at)) >= 0;
    }

    boolean atWord() {
        return !atEnd() && !atOneOf(ENDS_WORD);
    }

    boolean at(String expected) {
        return text.startsWith(expected, at);
    }

    boolean take(String expected) {
        boolean found = at(expected);
        at += found ? expected.length() : 0;
        return found;
    }

    /** Passes blanks, continuations and a comment, but not a line end. */
    void skipBlanks() {
        while (atOneOf(" \t") || text.startsWith("\\\n", at)) {
            at += atOneOf("\\") ? 2 : 1;
        }
        if (atOneOf("#")) {
            restOfLine();
        }
    }

    /** The lines from here to the delimiter. Unless that was quoted, their variables are expanded. */
    Word hereDocument(String delimiter, boolean expands) {
        int start = at;
        int end = at;
        while (!atEnd() && !endsDocument(delimiter)) {
            take("\n");
            end = at;
        }
        take("\n");
        LocatedText body = source.slice(start, end);
        if (!expands) {
            return Word.of(body);
        }
        List<Word.Part> parts = new ArrayList<>();
        WordScanner inner = new WordScanner(body, false, reading);
        return reading.nested(() -> {
            while (!inner.atEnd()) {
                inner.quotedPart(parts, "");
            }
            return new Word(parts);
        });
    }

    /** In a substitution, the bracket that closes it may share the delimiter's line. */
    private boolean endsDocument(String delimiter) {
        return take(delimiter + ")") ? --at > 0 : restOfLine().strip().equals(delimiter);
    }

    /** A word as it is written, with its quotes. */
    String rawWord() {
        int start = at;
        word();
        return text.substring(start, at);
    }

    /** Takes {@code ((...))}. Where the two brackets do not close together, they are two subshells. */
    Optional<LocatedText> arithmetic() {
        if (!at("((")) {
            return Optional.empty();
        }
        int start = at;
        int end = at + 2;
        for (int depth = 1; depth > 0 && end < Math.min(text.length(), at + LONGEST_ARITHMETIC); end++) {
            depth += text.charAt(end) == '(' ? 1 : text.charAt(end) == ')' ? -1 : 0;
        }
        boolean closes = text.startsWith("))", end - 1);
        at = closes ? end + 1 : at;
        return closes ? Optional.of(source.slice(start, at)) : Optional.empty();
    }

    /** The commands from here, just after their opening bracket, to the closing one. */
    Word.Substitution substitution() {
        int start = at;
        Step commands = ShellParser.substitution(this, reading, () -> unclosed(start - 1));
        return new Word.Substitution(commands, text.substring(start, at), source.lineAt(start - 1));
    }

    private String restOfLine() {
        int start = at;
        int end = text.indexOf('\n', at);
        at = end < 0 ? text.length() : end;
        return text.substring(start, at);
    }

    Word word() {
        List<Word.Part> parts = new ArrayList<>(wordUntil(ENDS_WORD).parts());
        if (at > 0 && text.charAt(at - 1) == '=' && take("(")) {
            parts.add(new Word.Elements(reading.nested(this::elements)));
        }
        return new Word(parts);
    }

    /** A word that only these characters end, where they are not quoted. */
    Word wordUntil(String stops) {
        List<Word.Part> parts = new ArrayList<>();
        while (!atEnd() && !atOneOf(stops)) {
            part(parts, stops);
        }
        return new Word(parts);
    }

    private List<Word> elements() {
        List<Word> words = new ArrayList<>();
        for (skipBlanks(); !atEnd() && !take(")"); skipBlanks()) {
            if (atWord()) {
                words.add(word());
            } else {
                at++;
            }
        }
        return words;
    }

    private void part(List<Word.Part> parts, String stops) {
        if (take("\\")) {
            escaped(parts);
        } else if (atOneOf("'") || at("$'")) {
            boolean knowsEscapes = take("$");
            at++;
            enclosed('\'', knowsEscapes).ifPresent(inside -> parts.add(new Word.Literal(inside)));
        } else if (take("\"")) {
            doubleQuoted(parts);
        } else if (atOneOf("$`")) {
            parts.add(expansion(false));
        } else {
            parts.add(literalUntil(stops + "\\'\"$`"));
        }
    }

    private void escaped(List<Word.Part> parts) {
        if (!take("\n") && !atEnd()) {
            at++;
            parts.add(new Word.Literal(source.slice(at - 1, at)));
        }
    }

    private Word.Literal literalUntil(String stops) {
        int start = at++;
        while (!atEnd() && !atOneOf(stops)) {
            at++;
        }
        return new Word.Literal(source.slice(start, at));
    }

    private void doubleQuoted(List<Word.Part> parts) {
        int start = at;
        if (closer('"', true) < 0) {
            return;
        }
        while (!atEnd() && !take("\"")) {
            quotedPart(parts, "\"");
        }
        if (at == start + 1) {
            parts.add(new Word.Literal(source.slice(start, start)));
        }
    }

    private void quotedPart(List<Word.Part> parts, String quote) {
        if (atOneOf("\\") && at + 1 < text.length() && (quote + "$`\\\n").indexOf(text.charAt(at + 1)) >= 0) {
            at++;
            escaped(parts);
        } else {
            parts.add(atOneOf("$`") ? expansion(true) : literalUntil(quote + "\\$`"));
        }
    }

    private Word.Part expansion(boolean quoted) {
        int line = source.lineAt(at);
        if (take("`")) {
            LocatedText commands = enclosed('`', true).orElse(source.slice(at, at));
            boolean mayLaunch = CommandLine.mayLaunch(commands.toString());
            return new Word.Substitution(
                    mayLaunch ? ShellParser.parse(commands, false, reading) : Step.NOTHING, commands.toString(), line);
        }
        at++;
        if (arithmetic().isPresent() || (take("[") && enclosed(']', false).isPresent())) {
            return new Word.Literal(LocatedText.unknown("$(...)", line));
        } else if (take("(")) {
            return substitution();
        } else if (take("{")) {
            return braced(reading.nested(() -> insideBraces(quoted)), quoted, line);
        }
        Matcher name = NAME.matcher(text).region(at, text.length());
        if (!name.lookingAt()) {
            return new Word.Literal(source.slice(at - 1, at));
        }
        at = name.end();
        return new Word.Reference(name.group(), "0", null, quoted, line);
    }

    /** Quotes and substitutions between the braces may hold a brace of their own. */
    private LocatedText insideBraces(boolean quoted) {
        int start = at;
        List<Word.Part> passed = new ArrayList<>();
        while (!atEnd() && !atOneOf("}")) {
            if (!quoted || !take("'")) {
                part(passed, "}");
            }
        }
        reading.spend(at - start);
        LocatedText inside = source.slice(start, at);
        if (!take("}")) {
            unclosed(start - 1);
        }
        return inside;
    }

    private Word.Part braced(LocatedText inside, boolean quoted, int line) {
        Matcher form = BRACED.matcher(inside.toString());
        if (!form.matches()) {
            return new Word.Literal(LocatedText.unknown("${...}", line));
        }
        Word fallback = form.group(3) == null
                ? null
                : reading.nested(() -> new WordScanner(inside.from(form.start(4)), false, reading).wordUntil(""));
        return new Word.Reference(form.group(1), form.group(2) == null ? "0" : form.group(2), fallback, quoted, line);
    }

    /** The text from here, just after a quote, to the next one. */
    private Optional<LocatedText> enclosed(char quote, boolean knowsEscapes) {
        int start = at;
        int end = closer(quote, knowsEscapes);
        at = end < 0 ? at : end + 1;
        return end < 0 ? Optional.empty() : Optional.of(source.slice(start, end));
    }

    /** A quote without a partner is reported and then passed over, so that the rest is still read. */
    private int closer(char quote, boolean knowsEscapes) {
        for (int i = at; i < text.length() && !neverClosed.contains(quote); i++) {
            if (text.charAt(i) == quote) {
                return i;
            }
            i += knowsEscapes && text.charAt(i) == '\\' ? 1 : 0;
        }
        if (neverClosed.add(quote)) {
            unclosed(at - 1);
        }
        return -1;
    }

    private void unclosed(int opener) {
        if (isStrict) {
            firstUnclosed = Math.min(firstUnclosed, opener);
        }
    }

    /** Only the first counts, since it throws all later quotes out of step. */
    void reportUnclosed() {
        if (firstUnclosed < text.length()) {
            reading.broken(source.lineAt(firstUnclosed), Fact.Fault.UNCLOSED_QUOTE, Fact.Outcome.FATAL);
        }
    }

    /** The shell reads no further than a script's own exit, so any text may follow that, such as an archive. */
    void stopJudging() {
        isStrict = false;
    }
}
