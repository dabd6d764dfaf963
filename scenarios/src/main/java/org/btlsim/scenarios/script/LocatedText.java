package org.btlsim.scenarios.script;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Text in which each character knows the line that it was written on, and whether it stands for something unknown. */
public final class LocatedText {
    private static final Pattern ESCAPE = Pattern.compile("\\\\[\"'\\\\]");

    private final String characters;

    /** Negative for a character that is unknown. */
    private final int[] lines;

    private LocatedText(String characters, int[] lines) {
        this.characters = characters;
        this.lines = lines;
    }

    /** Text that starts on a line, counted from 1, and goes on over the next. */
    public static LocatedText of(String text, int firstLine) {
        int[] lines = new int[text.length()];
        int line = firstLine;
        for (int i = 0; i < lines.length; i++) {
            lines[i] = line;
            line += text.charAt(i) == '\n' ? 1 : 0;
        }
        return new LocatedText(text, lines);
    }

    /** A stand-in, such as {@code $HOSTS}, for text that only running the script would tell. */
    public static LocatedText unknown(String shown, int line) {
        int[] lines = new int[shown.length()];
        Arrays.fill(lines, -Math.max(1, line));
        return new LocatedText(shown, lines);
    }

    public static LocatedText join(List<LocatedText> parts) {
        StringBuilder characters = new StringBuilder();
        parts.forEach(part -> characters.append(part.characters));
        int[] lines = new int[characters.length()];
        int at = 0;
        for (LocatedText part : parts) {
            System.arraycopy(part.lines, 0, lines, at, part.length());
            at += part.length();
        }
        return new LocatedText(characters.toString(), lines);
    }

    /** The parts with a blank between each two. */
    static LocatedText spaced(List<LocatedText> parts) {
        List<LocatedText> all = new ArrayList<>();
        for (LocatedText part : parts) {
            if (!all.isEmpty()) {
                all.add(of(" ", part.line()));
            }
            all.add(part);
        }
        return join(all);
    }

    public int length() {
        return lines.length;
    }

    public LocatedText slice(int from, int to) {
        return new LocatedText(characters.substring(from, to), Arrays.copyOfRange(lines, from, to));
    }

    public LocatedText from(int start) {
        return slice(start, length());
    }

    /** Without the backslashes that escape a quote or a backslash. */
    public LocatedText unescaped() {
        List<LocatedText> parts = new ArrayList<>();
        int done = 0;
        for (Matcher escape = ESCAPE.matcher(characters); escape.find(); done = escape.start() + 1) {
            parts.add(slice(done, escape.start()));
        }
        parts.add(from(done));
        return join(parts);
    }

    /** Where a line starts in a text whose lines count up; its length if there is no such line. */
    public int startOf(int line) {
        int low = 0;
        for (int high = length(); low < high; ) {
            int middle = (low + high) >>> 1;
            low = lines[middle] < line ? middle + 1 : low;
            high = lines[middle] < line ? high : middle;
        }
        return low;
    }

    /** A text that was made from a part of this one, such as by folding, with the lines of that part. */
    public LocatedText locate(String text, int from, int to) {
        int[] found = new int[text.length()];
        int at = from;
        for (int i = 0; i < found.length; i++) {
            boolean isVisible = !Character.isWhitespace(text.charAt(i));
            while (isVisible && at < to - 1 && characters.charAt(at) != text.charAt(i)) {
                at++;
            }
            found[i] = lineAt(Math.min(at, Math.max(0, to - 1)));
            at += isVisible ? 1 : 0;
        }
        return new LocatedText(text, found);
    }

    /** The parts between separators, empty ones included. */
    List<LocatedText> split(String separators) {
        List<LocatedText> parts = new ArrayList<>();
        int start = 0;
        for (int i = 0; i <= length(); i++) {
            if (i == length() || separators.indexOf(characters.charAt(i)) >= 0) {
                parts.add(slice(start, i));
                start = i + 1;
            }
        }
        return parts;
    }

    /** The line of the first character; 0 if there is none. */
    public int line() {
        return lineAt(0);
    }

    public int lineAt(int index) {
        return lines.length == 0 ? 0 : Math.abs(lines[Math.min(index, lines.length - 1)]);
    }

    boolean isKnown() {
        for (int line : lines) {
            if (line < 0) {
                return false;
            }
        }
        return true;
    }

    /** Whether no part of it is known. */
    boolean isBlind() {
        return lines.length > 0 && Arrays.stream(lines).allMatch(line -> line < 0);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof LocatedText passage
                && characters.equals(passage.characters)
                && Arrays.equals(lines, passage.lines);
    }

    @Override
    public int hashCode() {
        return characters.hashCode();
    }

    @Override
    public String toString() {
        return characters;
    }
}
