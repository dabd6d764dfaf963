package org.btlsim.scenarios.settings;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.scenarios.script.LocatedText;
import org.jspecify.annotations.Nullable;

/** The tokens of {@code keyval_lex.l}, a line at a time. A block comment carries over to the next line. */
final class KeyvalLexer {
    private static final String WHITE = "[\\f\\t\\x0B ]";
    private static final String NAME = "([\\w.-]++)";
    private static final Pattern BLANKS = Pattern.compile(WHITE + "*+");
    private static final Pattern WORD = Pattern.compile(NAME);
    private static final Pattern MCA = Pattern.compile("--?mca" + WHITE + "++" + NAME + WHITE + "++");
    private static final Pattern EXPORT =
            Pattern.compile("--?x" + WHITE + "++" + NAME + WHITE + "*+(=" + WHITE + "*+)?");
    private static final Pattern UNQUOTED = Pattern.compile("[^ \\t]++");

    enum Type {
        END,
        WORD,
        EQUALS,
        MCA,
        EXPORT,
        ERROR
    }

    /** A token with the value that follows it, if it takes one. */
    record Token(Type type, LocatedText text, LocatedText value) {
        private static final LocatedText NONE = LocatedText.implied("", 0);
        static final Token END = new Token(Type.END, NONE, NONE);
        static final Token ERROR = new Token(Type.ERROR, NONE, NONE);
    }

    private final boolean knowsOptions;
    private final Map<Character, Integer> lastClosers = new HashMap<>();
    private LocatedText source = Token.NONE;
    private String line = "";
    private int at;
    private boolean hasNewline;
    private boolean inComment;

    KeyvalLexer(boolean knowsOptions) {
        this.knowsOptions = knowsOptions;
    }

    void start(LocatedText text, boolean endsInNewline) {
        source = text;
        line = text.toString();
        at = 0;
        hasNewline = endsInNewline;
        lastClosers.clear();
    }

    /** Whether a line would hold only comments and options if it ended in a plain newline. */
    boolean isSound(String text) {
        KeyvalLexer trial = new KeyvalLexer(knowsOptions);
        trial.start(LocatedText.implied(text.endsWith("*/") && !text.contains("/*") ? "" : text, 0), true);
        boolean isSound = true;
        while (isSound && trial.hasMore()) {
            isSound = EnumSet.of(Type.END, Type.MCA, Type.EXPORT)
                    .contains(trial.next().type());
        }
        return isSound;
    }

    boolean hasMore() {
        return at < line.length();
    }

    Token next() {
        if (inComment) {
            int end = line.indexOf("*/", at);
            inComment = end < 0;
            at = inComment ? line.length() : end + 2;
            return Token.END;
        }
        take(BLANKS);
        if (!hasMore() || (hasNewline && (line.startsWith("#", at) || line.startsWith("//", at)))) {
            at = line.length();
            return Token.END;
        }
        if (line.startsWith("/*", at)) {
            at += 2;
            inComment = true;
            return Token.END;
        }
        return line.charAt(at) == '=' ? value() : optionOrWord();
    }

    /** The value runs to the end of the line, and loses only blanks and tabs. */
    private Token value() {
        at++;
        take(BLANKS);
        int end = line.length();
        while (end > at && (line.charAt(end - 1) == ' ' || line.charAt(end - 1) == '\t')) {
            end--;
        }
        LocatedText value = source.slice(at, end);
        at = line.length();
        return new Token(Type.EQUALS, Token.NONE, value);
    }

    private Token optionOrWord() {
        Matcher option = knowsOptions ? take(MCA) : null;
        if (option != null) {
            return hasMore() ? new Token(Type.MCA, source.group(option, 1), optionValue()) : Token.ERROR;
        }
        Matcher export = knowsOptions ? take(EXPORT) : null;
        if (export != null) {
            LocatedText value = export.group(2) != null && hasMore() ? optionValue() : Token.NONE;
            return new Token(Type.EXPORT, source.group(export, 1), value);
        }
        Matcher word = take(WORD);
        at += word == null ? 1 : 0;
        return word == null ? Token.ERROR : new Token(Type.WORD, source.group(word, 1), Token.NONE);
    }

    /** The longest match wins, so a quote runs to the line's last one that a blank follows. */
    private LocatedText optionValue() {
        int start = at;
        char quote = line.charAt(at);
        take(UNQUOTED);
        if (quote != '"' && quote != '\'') {
            return source.slice(start, at);
        }
        int closer = lastClosers.computeIfAbsent(
                quote, q -> Math.max(line.lastIndexOf(q + " "), line.lastIndexOf(q + "\t")));
        at = closer > start ? Math.max(at, closer + 1) : at;
        LocatedText value = source.slice(start + 1, at).strip();
        return value.toString().endsWith(String.valueOf(quote)) ? value.slice(0, value.length() - 1) : value;
    }

    private @Nullable Matcher take(Pattern pattern) {
        Matcher matcher = pattern.matcher(line).region(at, line.length());
        if (!matcher.lookingAt()) {
            return null;
        }
        at = matcher.end();
        return matcher;
    }
}
