package org.btlsim.simulator.text;

import java.util.Locale;
import java.util.function.IntPredicate;

/** Makes users' text safe to show: nothing in it can move a cursor, reorder a line or break XML. */
public final class Printable {
    private Printable() {}

    /** The text on one line, with each character that is not printable spelt out by its code. */
    public static String line(String text) {
        return spelt(text.replace('\n', ' ').replace('\t', ' '), Printable::isPrintable);
    }

    /** The same, but line ends and tabs are kept. */
    public static String lines(String text) {
        return spelt(text.replace("\r\n", "\n"), c -> c == '\n' || c == '\t' || isPrintable(c));
    }

    /** Whether it is all printable ASCII, as nearly every cell of a long table is. */
    public static boolean isPlain(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ' || c > '~') {
                return false;
            }
        }
        return true;
    }

    /** Spells out by its code, as YAML would, each character that is neither printable ASCII nor kept. */
    public static String spelt(String text, IntPredicate kept) {
        if (isPlain(text)) {
            return text;
        }
        StringBuilder shown = new StringBuilder(text.length());
        text.codePoints().forEach(c -> {
            if ((c >= ' ' && c <= '~') || kept.test(c)) {
                shown.appendCodePoint(c);
            } else {
                shown.append(String.format(Locale.ROOT, Character.isBmpCodePoint(c) ? "\\u%04x" : "\\U%08x", c));
            }
        });
        return shown.toString();
    }

    public static boolean isPrintable(int c) {
        return switch (Character.getType(c)) {
            case Character.CONTROL, Character.SURROGATE, Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR ->
                false;
            // Joiners are part of ordinary spelling in several scripts.
            case Character.FORMAT -> c == 0x200C || c == 0x200D;
            default -> c != 0xFFFE && c != 0xFFFF;
        };
    }
}
