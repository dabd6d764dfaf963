package org.btlsim.scenarios.hostlist;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Folds neighbouring names that differ in one number into a bracket. */
final class Compression {
    /** A name cut around one of its numbers. */
    private record Cut(String prefix, String suffix) {
        /** The name's digits between the prefix and the suffix, if it has this form. */
        @Nullable
        String digitsOf(String name) {
            int end = name.length() - suffix.length();
            int count = end - prefix.length();
            boolean fits =
                    count > 0 && count <= Expansion.MOST_DIGITS && name.startsWith(prefix) && name.endsWith(suffix);
            return fits && endOfDigits(name, prefix.length()) == end ? name.substring(prefix.length(), end) : null;
        }
    }

    private Compression() {}

    static String of(Collection<String> given) {
        List<String> names = List.copyOf(given);
        StringJoiner list = new StringJoiner(",");
        int next = 0;
        while (next < names.size()) {
            Cut cut = next + 1 < names.size() ? cutAtDifference(names.get(next), names.get(next + 1)) : null;
            List<String> numbers = cut == null ? List.of() : numbersAtStart(names.subList(next, names.size()), cut);
            if (cut == null || numbers.size() < 2) {
                list.add(names.get(next++));
            } else {
                list.add(cut.prefix() + "[" + ranges(numbers) + "]" + cut.suffix());
                next += numbers.size();
            }
        }
        return list.toString();
    }

    private static Cut cutAtDifference(String name, String other) {
        int start = Math.max(0, Arrays.mismatch(name.toCharArray(), other.toCharArray()));
        while (start > 0 && Expansion.isDigit(name.charAt(start - 1))) {
            start--;
        }
        return new Cut(name.substring(0, start), name.substring(endOfDigits(name, start)));
    }

    private static int endOfDigits(String name, int start) {
        int end = start;
        while (end < name.length() && Expansion.isDigit(name.charAt(end))) {
            end++;
        }
        return end;
    }

    private static List<String> numbersAtStart(List<String> names, Cut cut) {
        List<String> numbers = new ArrayList<>();
        for (String name : names) {
            String digits = cut.digitsOf(name);
            if (digits == null) {
                break;
            }
            numbers.add(digits);
        }
        return numbers;
    }

    private static String ranges(List<String> numbers) {
        StringJoiner ranges = new StringJoiner(",");
        int first = 0;
        while (first < numbers.size()) {
            String low = numbers.get(first);
            long start = Long.parseLong(low);
            int count = 1;
            while (first + count < numbers.size()
                    && numbers.get(first + count).equals(Expansion.padded(start + count, low.length()))) {
                count++;
            }
            ranges.add(count == 1 ? low : low + "-" + numbers.get(first + count - 1));
            first += count;
        }
        return ranges.toString();
    }
}
