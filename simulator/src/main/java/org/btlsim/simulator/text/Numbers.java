package org.btlsim.simulator.text;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** Writes numbers for people, the same way in every locale. */
public final class Numbers {
    private Numbers() {}

    /** Rounded to at most that many decimals, without trailing zeros or an exponent. */
    public static String upTo(int decimals, double value) {
        return rounded(decimals, value).stripTrailingZeros().toPlainString();
    }

    /** Rounded to exactly that many decimals. */
    public static String fixed(int decimals, double value) {
        return rounded(decimals, value).toPlainString();
    }

    /** Three significant digits, but never fewer than the whole part has. */
    public static String brief(double value) {
        double magnitude = Math.abs(value);
        return upTo(magnitude == 0 ? 0 : Math.max(0, 2 - (int) Math.floor(Math.log10(magnitude))), value);
    }

    /** As {@link #brief}, with commas from five digits on. */
    public static String readable(double value) {
        return value >= 9999.5 ? grouped(Math.round(value)) : brief(value);
    }

    /** A fraction as a percentage with one decimal; only an exact 0 or 1 reads 0% or 100%. */
    public static String percent(double fraction) {
        if (fraction == 0 || fraction == 1) {
            return wholePercent(fraction);
        }
        if (fraction > 0 && fraction < 0.0005) {
            return "<0.1%";
        }
        return fraction >= 0.9995 && fraction < 1 ? ">99.9%" : fixed(1, 100 * fraction) + "%";
    }

    public static String wholePercent(double fraction) {
        return Math.round(100 * fraction) + "%";
    }

    /** With commas between thousands. */
    public static String grouped(long value) {
        StringBuilder digits = new StringBuilder(Long.toString(value));
        for (int at = digits.length() - 3; at > (value < 0 ? 1 : 0); at -= 3) {
            digits.insert(at, ',');
        }
        return digits.toString();
    }

    /** "1 rail", "2 rails". */
    public static String count(long count, String noun) {
        String plural = noun.endsWith("ch") || noun.endsWith("s") ? "es" : "s";
        return grouped(count) + " " + noun + (count == 1 ? "" : plural);
    }

    private static BigDecimal rounded(int decimals, double value) {
        // Decimal conversion is slow, and matters only for a value at a tie or too large for a long.
        double scaled = value * Math.pow(10, decimals);
        if (Math.abs(scaled) < 1e9 && Math.abs(scaled - Math.rint(scaled)) < 0.499) {
            return BigDecimal.valueOf(Math.round(scaled), decimals);
        }
        return BigDecimal.valueOf(value).setScale(decimals, RoundingMode.HALF_UP);
    }
}
