package org.btlsim.simulator.fabric.topology;

import java.util.List;
import org.btlsim.simulator.text.Listing;
import org.btlsim.simulator.text.NameRanges;

/** Names many hosts or switches in few words, for reading rather than for parsing. */
public final class Roster {
    /** Up to this many are spelt out, so that a search of the report finds them. */
    private static final int SPELT_OUT = 8;

    private static final int MOST_RANGES = 6;
    private static final int IN_DETAIL = 40;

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
        NameRanges ranges = new NameRanges(names, most);
        return Listing.andMore(ranges.items(), ranges.leftOut());
    }
}
