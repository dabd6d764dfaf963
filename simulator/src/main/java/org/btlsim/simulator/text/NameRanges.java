package org.btlsim.simulator.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Folds neighbouring names that differ in one number into a bracket, as Slurm does: {@code cn[01-06,08]-ib}. */
public final class NameRanges {
    /** In one number of a name, so that it fits a long. */
    public static final int MOST_DIGITS = 18;

    /** A name cut around one of its numbers. */
    private record Cut(String prefix, String suffix) {
        /** The name's digits between the prefix and the suffix, if it has this form. */
        @Nullable
        String digitsOf(String name) {
            int end = name.length() - suffix.length();
            int count = end - prefix.length();
            boolean fits = count > 0 && count <= MOST_DIGITS && name.startsWith(prefix) && name.endsWith(suffix);
            return fits && endOfDigits(name, prefix.length()) == end ? name.substring(prefix.length(), end) : null;
        }
    }

    private final List<String> names;
    private final List<String> items = new ArrayList<>();
    private int next;
    private int rangesLeft;

    /** Folds the names in their order, and stops after that many ranges. A name by itself counts as one. */
    public NameRanges(Collection<String> names, int mostRanges) {
        this.names = List.copyOf(names);
        this.rangesLeft = mostRanges;
        while (hasMore()) {
            items.add(nextItem());
        }
    }

    /** Each is a name, or several in one bracket. */
    public List<String> items() {
        return List.copyOf(items);
    }

    /** How many names come after the last range. */
    public int leftOut() {
        return names.size() - next;
    }

    /** With zeros in front, up to that width. */
    public static String padded(long number, int width) {
        String digits = Long.toString(number);
        return digits.length() >= width ? digits : "0".repeat(width - digits.length()) + digits;
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    private boolean hasMore() {
        return next < names.size() && rangesLeft > 0;
    }

    private String nextItem() {
        int first = next;
        Cut cut = cutAtDifference(names.get(first), names.get(Math.min(first + 1, names.size() - 1)));
        StringJoiner ranges = new StringJoiner(",");
        for (String low = digitsOfNext(cut); low != null && hasMore(); low = digitsOfNext(cut)) {
            ranges.add(nextRange(low, cut));
            rangesLeft--;
        }
        if (next == first) {
            next++;
            rangesLeft--;
        }
        return next == first + 1 ? names.get(first) : cut.prefix() + "[" + ranges + "]" + cut.suffix();
    }

    private String nextRange(String low, Cut cut) {
        long start = Long.parseLong(low);
        int count = 0;
        while (padded(start + count, low.length()).equals(digitsOfNext(cut))) {
            count++;
            next++;
        }
        return count == 1 ? low : low + "-" + padded(start + count - 1, low.length());
    }

    private @Nullable String digitsOfNext(Cut cut) {
        return next < names.size() ? cut.digitsOf(names.get(next)) : null;
    }

    private static Cut cutAtDifference(String name, String other) {
        int start = Math.max(0, Arrays.mismatch(name.toCharArray(), other.toCharArray()));
        while (start > 0 && isDigit(name.charAt(start - 1))) {
            start--;
        }
        return new Cut(name.substring(0, start), name.substring(endOfDigits(name, start)));
    }

    private static int endOfDigits(String name, int start) {
        int end = start;
        while (end < name.length() && isDigit(name.charAt(end))) {
            end++;
        }
        return end;
    }
}
