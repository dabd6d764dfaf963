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
    private static final Pattern NAME = Pattern.compile("[A-Za-z_]\\w*|[\\d@*#?$!-]");
    private static final Pattern BRACED =
            Pattern.compile("(?s)(\\w+|[@*])(?:\\[([@*]|\\d{1,6})])?(?:(:?[-=])(.*)|:?\\?.*)?");

    private final LocatedText source;
    private final String text;
    private final FileReading reading;
    private final Set<Character> neverClosed = new HashSet<>();
    private int at;

    WordScanner(LocatedText source, FileReading reading) {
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

    boolean take(String expected) {
        boolean found = text.startsWith(expected, at);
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

    String restOfLine() {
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
        } else if (take("'") || take("$'")) {
            enclosed('\'', '\'').ifPresent(inside -> parts.add(new Word.Literal(inside)));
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
        if (closer('"', '"') < 0) {
            return;
        }
        while (!atEnd() && !take("\"")) {
            if (atOneOf("\\") && at + 1 < text.length() && "$`\"\\\n".indexOf(text.charAt(at + 1)) >= 0) {
                at++;
                escaped(parts);
            } else {
                parts.add(atOneOf("$`") ? expansion(true) : literalUntil("\\\"$`"));
            }
        }
        if (at == start + 1) {
            parts.add(new Word.Literal(source.slice(start, start)));
        }
    }

    private Word.Part expansion(boolean quoted) {
        int line = source.lineAt(at);
        if (take("`") || take("$(")) {
            Optional<LocatedText> commands = text.charAt(at - 1) == '`' ? enclosed('`', '`') : enclosed('(', ')');
            return new Word.Substitution(commands.orElse(source.slice(at, at)), line);
        }
        if (take("${")) {
            return braced(enclosed('{', '}').orElse(source.slice(at, at)), quoted, line);
        }
        at++;
        Matcher name = NAME.matcher(text).region(at, text.length());
        if (!name.lookingAt()) {
            return new Word.Literal(source.slice(at - 1, at));
        }
        at = name.end();
        return new Word.Reference(name.group(), "0", null, quoted, line);
    }

    private Word.Part braced(LocatedText inside, boolean quoted, int line) {
        Matcher form = BRACED.matcher(inside.toString());
        if (!form.matches()) {
            return new Word.Literal(LocatedText.unknown("${...}", line));
        }
        Word fallback = form.group(3) == null
                ? null
                : reading.nested(() -> new WordScanner(inside.from(form.start(4)), reading).wordUntil(""));
        return new Word.Reference(form.group(1), form.group(2) == null ? "0" : form.group(2), fallback, quoted, line);
    }

    /** The text from here, just after an opener, to its closer. */
    Optional<LocatedText> enclosed(char open, char close) {
        int start = at;
        int end = closer(open, close);
        at = end < 0 ? at : end + 1;
        return end < 0 ? Optional.empty() : Optional.of(source.slice(start, end));
    }

    /** An opener without a closer is reported and then passed over, so that the rest is still read. */
    private int closer(char open, char close) {
        int depth = 1;
        for (int i = at; i < text.length() && !neverClosed.contains(open); i++) {
            char next = text.charAt(i);
            if (next == close && --depth == 0) {
                return i;
            }
            if (next == '\\' && open != '\'') {
                i++;
            } else if (open != close) {
                depth += next == open ? 1 : 0;
                i = open == '(' ? pastQuotes(i) : i;
            }
        }
        if (neverClosed.add(open)) {
            reading.notice(Fact.BrokenLine.of(
                    reading.place(source.lineAt(at - 1)), Fact.Fault.UNCLOSED_QUOTE, Fact.Outcome.FATAL));
        }
        return -1;
    }

    /** A bracket between quotes, as in {@code $(cut -d'(')}, opens nothing. */
    private int pastQuotes(int index) {
        char quote = text.charAt(index);
        return quote == '\'' || quote == '"' ? Math.max(index, text.indexOf(quote, index + 1)) : index;
    }
}
