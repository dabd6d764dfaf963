package org.btlsim.simulator.audit.rules;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.simulator.mca.setup.Entry;

/** What a parameter file keeps in a value although its author did not mean it to. */
public final class StrayText {
    private static final Pattern COMMENT = Pattern.compile("#|\\s//|\\s/\\*");

    private StrayText() {}

    /** The value as it was meant. Outside parameter files, that is the value as it is. */
    static String without(Entry entry) {
        if (!entry.syntax().isParameterFile()) {
            return entry.text();
        }
        String text = withoutComment(entry.text());
        boolean isQuoted =
                text.length() > 1 && "\"'".indexOf(text.charAt(0)) >= 0 && text.endsWith(text.substring(0, 1));
        return isQuoted ? text.substring(1, text.length() - 1) : text;
    }

    public static String withoutComment(String text) {
        Matcher comment = COMMENT.matcher(text);
        return (comment.find() ? text.substring(0, comment.start()) : text).strip();
    }

    /** The stray text in words, if there is any. */
    static Optional<String> in(Entry entry) {
        String text = entry.text();
        if (without(entry).equals(text)) {
            return Optional.empty();
        } else if (COMMENT.matcher(text).find()) {
            return Optional.of("a comment after a value is part of the value");
        } else if (text.endsWith("\r")) {
            return Optional.of("the file has Windows line ends (CRLF), and the carriage return is part of the value");
        }
        return Optional.of("quotes in a file are part of the value");
    }
}
