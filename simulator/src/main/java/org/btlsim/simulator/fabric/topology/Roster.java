package org.btlsim.simulator.fabric.topology;

import java.util.List;
import java.util.StringJoiner;
import org.btlsim.simulator.units.Numbers;

/** Names many hosts or switches in few words, for reading rather than for parsing. */
public final class Roster {
    /** Up to this many are spelt out, so that a search of the report finds them. */
    private static final int SPELT_OUT = 8;

    private static final int MOST_RANGES = 6;
    private static final int IN_DETAIL = 40;
    private static final int MOST_DIGITS = 18;

    private Roster() {}

    /** For a sentence: a few names in full, else ranges such as {@code cn[001-064]} and a count of the rest. */
    public static String inBrief(List<String> names) {
        return names.size() <= SPELT_OUT ? String.join(", ", names) : inRanges(names, MOST_RANGES);
    }

    /** For parts that someone has to go and look at: many more in full, and many more ranges. */
    public static String inDetail(List<String> names) {
        return names.size() <= IN_DETAIL ? String.join(", ", names) : inRanges(names, IN_DETAIL);
    }

    /** At most that many ranges, and a count of the rest. */
    public static String inRanges(List<String> names, int most) {
        StringJoiner ranges = new StringJoiner(", ");
        int next = 0;
        for (int count = 0; count < most && next < names.size(); count++) {
            String first = names.get(next++);
            String last = first;
            while (next < names.size() && follows(names.get(next), last)) {
                last = names.get(next++);
            }
            ranges.add(first.equals(last) ? first : stem(first) + "[" + digits(first) + "-" + digits(last) + "]");
        }
        return ranges + (next < names.size() ? " and " + Numbers.grouped(names.size() - next) + " more" : "");
    }

    /** The name without the number that ends it. */
    public static String stem(String name) {
        int end = name.length();
        while (end > 0
                && name.length() - end < MOST_DIGITS
                && name.charAt(end - 1) >= '0'
                && name.charAt(end - 1) <= '9') {
            end--;
        }
        return name.substring(0, end);
    }

    private static String digits(String name) {
        return name.substring(stem(name).length());
    }

    private static boolean follows(String name, String previous) {
        String number = digits(name);
        String before = digits(previous);
        return !number.isEmpty()
                && !before.isEmpty()
                && Long.parseLong(number) == Long.parseLong(before) + 1
                && (number.length() == before.length()
                        || (number.charAt(0) != '0' && number.length() > before.length()))
                && stem(name).equals(stem(previous));
    }
}
