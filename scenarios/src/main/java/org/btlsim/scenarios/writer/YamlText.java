package org.btlsim.scenarios.writer;

import java.util.regex.Pattern;
import org.btlsim.simulator.text.Printable;

/** Spells any text so that YAML reads it back as that text, or as no more than a comment. */
final class YamlText {
    private static final Pattern PLAIN = Pattern.compile("\\w[\\w./+ -]*+(?<! )");
    /** What YAML takes for no value, and what other programs would round: 1.10 is not 1.1. */
    private static final Pattern MISREAD = Pattern.compile("(?i)null|\\d*+\\.\\d*+|0\\d++");

    private static final int COMMENT_WIDTH = 100;

    private YamlText() {}

    static String scalar(String text) {
        if (PLAIN.matcher(text).matches() && !MISREAD.matcher(text).matches()) {
            return text;
        }
        return '"' + visible(text.replace("\\", "\\\\").replace("\"", "\\\"")) + '"';
    }

    /** A paragraph as comment lines. Those after the first are indented further than it was. */
    static String comment(String paragraph) {
        String text = visible(paragraph);
        String indent = " ".repeat(text.length() - text.stripLeading().length());
        StringBuilder lines = new StringBuilder("#").append(indent);
        int used = lines.length();
        for (String word : text.strip().split(" ", 0)) {
            if (used > indent.length() + 3 && used + 1 + word.length() > COMMENT_WIDTH) {
                lines.append("\n#  ").append(indent);
                used = indent.length() + 3;
            }
            lines.append(' ').append(word);
            used += 1 + word.length();
        }
        return lines.toString().stripTrailing();
    }

    /** Escapes whatever would end a line, steer a terminal or pass for a plain space. */
    private static String visible(String text) {
        return Printable.spelt(text, Character::isLetterOrDigit);
    }
}
