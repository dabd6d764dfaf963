package org.btlsim.reports.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.btlsim.simulator.text.Printable;

/** Measures and wraps text for a terminal. */
public final class Prose {
    static final int WIDTH = 100;

    private static final int FIRST_WIDE_CHARACTER = 0x1100;

    private static final String UNIT = "(B|KiB|MiB|GiB|TiB|Mb/s|Gb/s|MB/s|GB/s|MiB/s|ns|us|ms|s)[^\\p{L} ]*+( |$)";

    /** Any space but one between a number and its unit. */
    private static final Pattern BREAK = Pattern.compile("(?<!\\d) | (?!" + UNIT + ")");

    private Prose() {}

    /** The text wrapped to the page, its first line after a prefix and the others after an indent. */
    public static String paragraph(String prefix, String indent, String text) {
        List<String> lines = wrap(Printable.line(text), WIDTH - width(prefix), WIDTH - indent.length());
        return (prefix + String.join("\n" + indent, lines)).stripTrailing() + "\n";
    }

    /** Breaks at spaces only, and never between a number and its unit. */
    static List<String> wrap(String text, int firstWidth, int otherWidth) {
        List<String> lines = new ArrayList<>();
        StringBuilder line = new StringBuilder();
        int used = 0;
        for (String word : BREAK.split(text, -1)) {
            if (used > 0 && used + 1 + width(word) > (lines.isEmpty() ? firstWidth : otherWidth)) {
                lines.add(line.toString().stripTrailing());
                line.setLength(0);
                used = 0;
            } else if (used > 0) {
                line.append(' ');
                used++;
            }
            line.append(word);
            used += width(word);
        }
        lines.add(line.toString());
        return lines;
    }

    /** The columns that the text takes: two for an East Asian character, none for an accent. */
    static int width(String text) {
        if (Printable.isPlain(text)) {
            return text.length();
        }
        int width = 0;
        for (int at = 0; at < text.length(); ) {
            int c = text.codePointAt(at);
            at += Character.charCount(c);
            width += Character.getType(c) == Character.NON_SPACING_MARK ? 0 : isWide(c) ? 2 : 1;
        }
        return width;
    }

    private static boolean isWide(int c) {
        return c >= FIRST_WIDE_CHARACTER
                && switch (Character.UnicodeScript.of(c)) {
                    case HAN, HANGUL, HIRAGANA, KATAKANA -> true;
                    default -> false;
                };
    }
}
