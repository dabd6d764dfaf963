package org.btlsim.reports.chart;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import org.btlsim.reports.document.Axis;
import org.btlsim.reports.document.Unit;

/** The range of an axis and its round values: powers of two for bytes, of ten for the rest. */
record Scale(Axis axis, double low, double high) {
    /** Absorbs the rounding of logarithms and of shares that add up to 1. */
    private static final double SLACK = 1e-9;

    private static final int USUAL_TICKS = 8;

    /** Just wide enough for the values; a linear one starts at 0 unless a value is negative. */
    static Scale spanning(Axis axis, DoubleStream values) {
        DoubleSummaryStatistics range = values.filter(v -> shows(axis, v)).summaryStatistics();
        if (axis.logarithmic()) {
            double low = range.getCount() == 0 ? 1 : range.getMin();
            return range.getMax() > low ? new Scale(axis, low, range.getMax()) : new Scale(axis, low / 2, low * 2);
        }
        double low = Math.min(0, range.getMin());
        double high = Math.max(0, range.getMax());
        return new Scale(axis, low, high > low ? high : 1);
    }

    static boolean shows(Axis axis, double value) {
        return Double.isFinite(value) && (value > 0 || !axis.logarithmic());
    }

    /** Widened to round values. Shares that pass a half run to 100%, so that two charts can be compared. */
    Scale rounded() {
        if (axis.logarithmic()) {
            return new Scale(
                    axis,
                    Math.pow(base(), Math.floor(exponent(low) + SLACK)),
                    Math.pow(base(), Math.ceil(exponent(high) - SLACK)));
        }
        if (axis.unit() == Unit.FRACTION && low == 0 && high >= 0.5 && high < 1) {
            return new Scale(axis, 0, 1);
        }
        double step = step(USUAL_TICKS);
        return new Scale(axis, step * Math.floor(low / step + SLACK), step * Math.ceil(high / step - SLACK));
    }

    /** Where a value lies, from 0 to 1. */
    double position(double value) {
        double inside = Math.max(low, Math.min(high, value));
        return axis.logarithmic() ? Math.log(inside / low) / Math.log(high / low) : (inside - low) / (high - low);
    }

    /** Round values, with at most that many gaps between them. */
    List<Double> ticks(int most) {
        List<Double> ticks = axis.logarithmic() ? logarithmicTicks(most) : linearTicks(most);
        return ticks.size() >= 2 ? ticks : List.of(low, high);
    }

    private List<Double> linearTicks(int most) {
        double step = step(most);
        List<Double> ticks = new ArrayList<>();
        for (long i = (long) Math.ceil(low / step - SLACK); i <= high / step + SLACK; i++) {
            ticks.add(i * step);
        }
        return ticks;
    }

    private double step(int most) {
        double least = (high - low) / most * (1 - SLACK);
        if (isWhole()) {
            least = Math.max(1, least);
        }
        double power = Math.pow(base(), Math.ceil(exponent(least)));
        if (base() == 2 || power / 2 < least) {
            return power;
        }
        return power / 5 < least ? power / 2 : power / 5;
    }

    private List<Double> logarithmicTicks(int most) {
        double span = exponent(high / low);
        List<Integer> multiples = base() == 10 && 3.4 * span <= most ? List.of(1, 2, 5) : List.of(1);
        int stride = (int) Math.max(1, Math.ceil(span / most - SLACK));
        List<Double> ticks = new ArrayList<>();
        for (int power = (int) Math.floor(exponent(low)); power <= exponent(high) + SLACK; power++) {
            for (int multiple : multiples) {
                double tick = multiple * Math.pow(base(), power);
                if (power % stride == 0 && isInside(tick) && (tick >= 1 || !isWhole())) {
                    ticks.add(tick);
                }
            }
        }
        return ticks;
    }

    private boolean isInside(double value) {
        return value >= low * (1 - SLACK) && value <= high * (1 + SLACK);
    }

    private boolean isWhole() {
        return axis.unit() == Unit.BYTES || axis.unit() == Unit.COUNT;
    }

    private int base() {
        return axis.unit() == Unit.BYTES ? 2 : 10;
    }

    private double exponent(double value) {
        return Math.log(value) / Math.log(base());
    }
}
