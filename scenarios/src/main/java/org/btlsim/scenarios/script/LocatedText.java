package org.btlsim.scenarios.script;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.btlsim.simulator.input.Span;
import org.jspecify.annotations.Nullable;

/** Text in which each character knows where it was written, and whether it stands for something unknown. */
public final class LocatedText {
    private static final Pattern ESCAPE = Pattern.compile("\\\\[\"'\\\\]");
    private static final long NEXT_LINE = 1L << Integer.SIZE;

    private final String characters;

    /** The line in the upper half and the column in the lower, 0 if it is not in the file. Negative if unknown. */
    private final long[] positions;

    /** The position of the first character, which an empty text has too. */
    private final long start;

    private final int unknowns;

    private LocatedText(String characters, long[] positions, long startIfEmpty) {
        this.characters = characters;
        this.positions = positions;
        this.start = positions.length == 0 ? startIfEmpty : Math.abs(positions[0]);
        int negatives = 0;
        for (long position : positions) {
            negatives += position < 0 ? 1 : 0;
        }
        this.unknowns = negatives;
    }

    /** Text that starts a line, counted from 1, and goes on over the next. */
    public static LocatedText of(String text, int firstLine) {
        long[] positions = new long[text.length()];
        long position = firstLine * NEXT_LINE + 1;
        for (int i = 0; i < positions.length; i++) {
            positions[i] = position;
            position = text.charAt(i) == '\n' ? (lineOf(position) + 1) * NEXT_LINE + 1 : position + 1;
        }
        return new LocatedText(text, positions, position);
    }

    /** Text that a line implies but does not hold, such as the shell that runs a Dockerfile's command. */
    public static LocatedText implied(String text, int line) {
        return filled(text, line * NEXT_LINE);
    }

    /** A stand-in, such as {@code $HOSTS}, for text that only running the script would tell. */
    public static LocatedText unknown(String shown, int line) {
        return filled(shown, -Math.max(1, line) * NEXT_LINE);
    }

    private static LocatedText filled(String text, long position) {
        long[] positions = new long[text.length()];
        Arrays.fill(positions, position);
        return new LocatedText(text, positions, Math.abs(position));
    }

    public static LocatedText join(List<LocatedText> parts) {
        if (parts.size() == 1) {
            return parts.get(0);
        }
        StringBuilder characters = new StringBuilder();
        parts.forEach(part -> characters.append(part.characters));
        long[] positions = new long[characters.length()];
        int at = 0;
        for (LocatedText part : parts) {
            System.arraycopy(part.positions, 0, positions, at, part.length());
            at += part.length();
        }
        return new LocatedText(
                characters.toString(), positions, parts.isEmpty() ? 0 : parts.get(parts.size() - 1).start);
    }

    /** The parts with a blank between each two. */
    public static LocatedText spaced(List<LocatedText> parts) {
        return join(parts, " ");
    }

    public static LocatedText join(List<LocatedText> parts, String separator) {
        List<LocatedText> all = new ArrayList<>();
        for (LocatedText part : parts) {
            if (!all.isEmpty()) {
                all.add(implied(separator, part.line()));
            }
            all.add(part);
        }
        return join(all);
    }

    public int length() {
        return positions.length;
    }

    public LocatedText slice(int from, int to) {
        long before = from == 0 ? start : Math.abs(positions[from - 1]);
        long startIfEmpty = from == 0 || (int) before == 0 ? before : before + 1;
        return new LocatedText(characters.substring(from, to), Arrays.copyOfRange(positions, from, to), startIfEmpty);
    }

    public LocatedText from(int start) {
        return slice(start, length());
    }

    public LocatedText strip() {
        int from = length() - characters.stripLeading().length();
        return slice(from, Math.max(from, characters.stripTrailing().length()));
    }

    /** Without the backslashes that escape a quote or a backslash. */
    public LocatedText unescaped() {
        return replaced(ESCAPE, escape -> escape.from(1));
    }

    /** What a group of a match on this text has matched. */
    public LocatedText group(MatchResult match, int group) {
        return slice(match.start(group), match.end(group));
    }

    /** With a pattern's matches replaced by text that the file does not hold. */
    public LocatedText replaced(Pattern pattern, String replacement) {
        return replaced(pattern, found -> implied(replacement, found.line()));
    }

    public LocatedText replaced(Pattern pattern, UnaryOperator<LocatedText> replacement) {
        List<LocatedText> parts = new ArrayList<>();
        int done = 0;
        for (Matcher match = pattern.matcher(characters); match.find(); done = match.end()) {
            parts.add(slice(done, match.start()));
            parts.add(replacement.apply(group(match, 0)));
        }
        parts.add(from(done));
        return join(parts);
    }

    /** A text that was made from a part of this one, such as by folding, with the positions of that part. */
    public LocatedText locate(String text, int from, int to) {
        long[] found = new long[text.length()];
        int at = from;
        for (int i = 0; i < found.length; i++) {
            boolean isVisible = !Character.isWhitespace(text.charAt(i));
            while (isVisible && at < to - 1 && characters.charAt(at) != text.charAt(i)) {
                at++;
            }
            boolean isThere = at < to && characters.charAt(at) == text.charAt(i);
            found[i] = isThere ? positions[at] : lineAt(Math.min(at, Math.max(0, to - 1))) * NEXT_LINE;
            at += isVisible || isThere ? 1 : 0;
        }
        return new LocatedText(text, found, 0);
    }

    /** The parts between separators, empty ones included. */
    public List<LocatedText> split(String separators) {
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

    public int line() {
        return lineOf(start);
    }

    public int lineAt(int index) {
        return index < length() ? lineOf(Math.abs(positions[index])) : line();
    }

    private static int lineOf(long position) {
        return (int) (position / NEXT_LINE);
    }

    /** Null unless the file holds just this text, in one stretch of one line. */
    public @Nullable Span spanIn(String file) {
        int column = (int) start;
        boolean isOneStretch = column > 0 && IntStream.range(0, length()).allMatch(i -> positions[i] == start + i);
        return isOneStretch ? new Span(file, line(), column, line(), column + length()) : null;
    }

    public boolean isKnown() {
        return unknowns == 0;
    }

    /** Whether no part of it is known. */
    public boolean isBlind() {
        return length() > 0 && unknowns == length();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof LocatedText text
                && characters.equals(text.characters)
                && Arrays.equals(positions, text.positions);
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
