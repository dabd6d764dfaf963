package org.btlsim.scenarios.settings;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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
    record Token(Type type, String text, String value) {
        static final Token END = new Token(Type.END, "", "");
        static final Token ERROR = new Token(Type.ERROR, "", "");
    }

    private final boolean knowsOptions;
    private final Map<Character, Integer> lastClosers = new HashMap<>();
    private String line = "";
    private int at;
    private boolean hasNewline;
    private boolean inComment;

    KeyvalLexer(boolean knowsOptions) {
        this.knowsOptions = knowsOptions;
    }

    void start(String text, boolean endsInNewline) {
        line = text;
        at = 0;
        hasNewline = endsInNewline;
        lastClosers.clear();
    }

    /** Whether a line would hold only comments and options if it ended in a plain newline. */
    boolean isSound(String text) {
        KeyvalLexer trial = new KeyvalLexer(knowsOptions);
        trial.start(text.endsWith("*/") && !text.contains("/*") ? "" : text, true);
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
        String value = line.substring(at, end);
        at = line.length();
        return new Token(Type.EQUALS, "=", value);
    }

    private Token optionOrWord() {
        Matcher option = knowsOptions ? take(MCA) : null;
        if (option != null) {
            return hasMore() ? new Token(Type.MCA, option.group(1), optionValue()) : Token.ERROR;
        }
        Matcher export = knowsOptions ? take(EXPORT) : null;
        if (export != null) {
            return new Token(Type.EXPORT, export.group(1), export.group(2) != null && hasMore() ? optionValue() : "");
        }
        Matcher word = take(WORD);
        at += word == null ? 1 : 0;
        return word == null ? Token.ERROR : new Token(Type.WORD, word.group(), "");
    }

    /** The longest match wins, so a quote runs to the line's last one that a blank follows. */
    private String optionValue() {
        int start = at;
        char quote = line.charAt(at);
        take(UNQUOTED);
        if (quote != '"' && quote != '\'') {
            return line.substring(start, at);
        }
        int closer = lastClosers.computeIfAbsent(
                quote, q -> Math.max(line.lastIndexOf(q + " "), line.lastIndexOf(q + "\t")));
        at = closer > start ? Math.max(at, closer + 1) : at;
        String value = line.substring(start + 1, at).strip();
        return value.endsWith(String.valueOf(quote)) ? value.substring(0, value.length() - 1) : value;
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
