package org.btlsim.scenarios.benchmark;

import java.math.BigDecimal;
import java.util.regex.Pattern;
import org.btlsim.simulator.scenario.Benchmark;
import org.btlsim.simulator.units.Bandwidth;
import org.btlsim.simulator.units.Size;
import org.btlsim.simulator.units.Time;

/**
 * A number as a benchmark printed it.
 *
 * @param rounding how far the true value may lie from it
 */
record Figure(double value, double rounding) {
    static final double MILLION = 1e6;
    static final double MEBI = 1 << 20;
    static final String FORM = "\\d{1,15}(?:\\.\\d{0,20})?(?:[eE][-+]?\\d{1,2})?";

    private static final Pattern NUMBER = Pattern.compile(FORM);

    /** Two columns of a row are computed from one measurement, but not always in the same precision. */
    private static final double SLACK = 0.002;

    static boolean isNumber(String word) {
        return NUMBER.matcher(word).matches();
    }

    static Figure parse(String word) {
        BigDecimal number = new BigDecimal(word);
        return new Figure(number.doubleValue(), number.ulp().doubleValue() / 2);
    }

    Figure times(double factor) {
        return new Figure(value * factor, rounding * factor);
    }

    /** The rate, in bytes a second, of a size that takes this many seconds. */
    Figure rateOf(Size size) {
        return new Figure(size.bytes() / value, size.bytes() / value * rounding / value);
    }

    boolean agreesWith(Figure other) {
        return Math.abs(other.value - value) <= rounding + other.rounding + SLACK * value;
    }

    /** The same quantity from another column, if that has more digits: 0.11 Gb/s may be 5% off. */
    Figure refinedBy(Figure other) {
        return other.rounding < rounding && agreesWith(other) ? other : this;
    }

    /** This figure taken as bytes a second. */
    Benchmark.Point asRateAt(Size size) {
        return Benchmark.Point.ofRate(size, Bandwidth.ofBytesPerSecond(value));
    }

    /** This figure taken as seconds. */
    Benchmark.Point asTimeAt(Size size) {
        return Benchmark.Point.ofTime(size, Time.ofSeconds(value));
    }
}
