package org.btlsim.simulator.application;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.btlsim.simulator.text.Numbers;

/**
 * A figure that the profile does not fix exactly.
 *
 * @param likely with plain blocking sends, of typical sizes, in the long run
 */
public record Range(double least, double likely, double most) {
    static final Range ZERO = new Range(0, 0, 0);

    Range plus(Range other) {
        return new Range(least + other.least, likely + other.likely, most + other.most);
    }

    /** The sum of departures from 0 that have unrelated causes. They seldom all go one way, so their squares add. */
    static Range ofIndependent(List<Range> departures) {
        double below = 0;
        double above = 0;
        for (Range departure : departures) {
            below = Math.hypot(below, departure.least);
            above = Math.hypot(above, departure.most);
        }
        return new Range(-below, 0, above);
    }

    Range times(double factor) {
        return new Range(factor * least, factor * likely, factor * most);
    }

    /** As parts of a total, from 0 to 1. */
    Range over(double total) {
        double low = Math.max(0, Math.min(1, least / total));
        double high = Math.max(low, Math.min(1, most / total));
        return new Range(low, Math.max(low, Math.min(high, likely / total)), high);
    }

    /** The same for each rail. */
    static Map<String, Range> over(Map<String, Range> onRails, double total) {
        Map<String, Range> shares = new LinkedHashMap<>();
        onRails.forEach((rail, range) -> shares.put(rail, range.over(total)));
        return shares;
    }

    /** How far a value lies outside; 0 within. */
    double distanceTo(double value) {
        return Math.max(0, Math.max(least - value, value - most));
    }

    /** For parts of a total: "11.0% to 12.4%", or one figure if both ends read the same. */
    public String inPercent() {
        String low = Numbers.percent(least);
        String high = Numbers.percent(most);
        return low.equals(high) ? low : low + " to " + high;
    }
}
