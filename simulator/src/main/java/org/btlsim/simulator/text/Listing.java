package org.btlsim.simulator.text;

import java.util.Collection;
import java.util.List;

/** Lists a few of many things in a sentence. */
public final class Listing {
    private Listing() {}

    /** "a, b, c and 4 more". */
    public static String first(int most, Collection<String> items) {
        return andMore(items.stream().limit(most).toList(), items.size() - most);
    }

    public static String andMore(Collection<String> shown, int leftOut) {
        return String.join(", ", shown) + (leftOut > 0 ? " and " + Numbers.grouped(leftOut) + " more" : "");
    }

    /** "a, b and c". */
    public static String and(List<String> items) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
    }
}
