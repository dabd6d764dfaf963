package org.btlsim.scenarios.importing;

import java.util.Collection;
import java.util.Comparator;
import java.util.regex.Pattern;
import org.btlsim.simulator.text.Listing;

/** Orders and lists the names of hosts and switches. */
final class Names {
    /** node2 before node10, so that host lists come out short. */
    static final Comparator<String> NATURAL = Names::compare;

    private static final int MOST_LISTED = 3;
    private static final int LONGEST = 128;
    private static final Pattern UNSAFE = Pattern.compile("(?:[^\\w.-]|\\.(?=\\.))++");
    private static final Pattern STRAY_HYPHENS = Pattern.compile("^-+|-+$");

    private Names() {}

    /** Free text as a name that can stand in a host list and in {@code --fail}. May be empty. */
    static String safe(String text) {
        String start = text.substring(0, Math.min(text.length(), LONGEST));
        return STRAY_HYPHENS.matcher(UNSAFE.matcher(start).replaceAll("-")).replaceAll("");
    }

    /** "a, b, c and 4 more". */
    static String some(Collection<String> names) {
        return Listing.first(MOST_LISTED, names);
    }

    private static int compare(String a, String b) {
        int start = 0;
        while (start < a.length() && start < b.length() && a.charAt(start) == b.charAt(start)) {
            start++;
        }
        boolean inNumber = isDigitAt(a, start - 1) || (isDigitAt(a, start) && isDigitAt(b, start));
        int byLength = inNumber ? endOfDigits(a, start) - endOfDigits(b, start) : 0;
        return byLength == 0 ? a.compareTo(b) : byLength;
    }

    private static int endOfDigits(String name, int start) {
        int end = start;
        while (isDigitAt(name, end)) {
            end++;
        }
        return end;
    }

    private static boolean isDigitAt(String name, int index) {
        return index >= 0 && index < name.length() && name.charAt(index) >= '0' && name.charAt(index) <= '9';
    }
}
