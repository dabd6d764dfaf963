package org.btlsim.reports.document;

/** Makes users' text safe to show: nothing in it can move a cursor, reorder a line or break XML. */
public final class Printable {
    private Printable() {}

    /** The text on one line, with each character that is not printable spelt out by its code. */
    public static String line(String text) {
        return escape(text, false);
    }

    /** The same, but line ends and tabs are kept. */
    public static String lines(String text) {
        return escape(text.replace("\r\n", "\n"), true);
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

    private static String escape(String text, boolean keepLayout) {
        if (isPlain(text)) {
            return text;
        }
        StringBuilder shown = new StringBuilder(text.length());
        for (int at = 0; at < text.length(); ) {
            int c = text.codePointAt(at);
            at += Character.charCount(c);
            if (c == '\n' || c == '\t') {
                shown.append(keepLayout ? (char) c : ' ');
            } else if (isPrintable(c)) {
                shown.appendCodePoint(c);
            } else {
                String hex = Integer.toHexString(c);
                shown.append("\\u")
                        .append("0".repeat(Math.max(0, 4 - hex.length())))
                        .append(hex);
            }
        }
        return shown.toString();
    }

    private static boolean isPrintable(int c) {
        return switch (Character.getType(c)) {
            case Character.CONTROL, Character.SURROGATE, Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR ->
                false;
            // Joiners are part of ordinary spelling in several scripts.
            case Character.FORMAT -> c == 0x200C || c == 0x200D;
            default -> c != 0xFFFE && c != 0xFFFF;
        };
    }
}
