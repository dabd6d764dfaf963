package org.btlsim.simulator.fit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.btlsim.simulator.scenario.Benchmark.Point;
import org.btlsim.simulator.units.Size;
import org.jspecify.annotations.Nullable;

/**
 * A stretch of sizes over which the rate falls, although larger messages should be faster.
 *
 * @param recovery the first larger size that is as fast as the top again; null if none is
 * @param isCliff whether the rate stays below half of the top for so many sizes that noise cannot be the reason
 */
public record Dip(Point top, Point bottom, @Nullable Size recovery, Shape shape, boolean isCliff) {
    /** What follows the fall, which tells its likely cause. */
    public enum Shape {
        /** The rate climbs again, as a new fixed cost is spread over more bytes: a change of protocol. */
        CLIMBS,
        /** Each byte costs more from here on: a cache, unless the messages are too small to fill one. */
        STAYS,
        /** The next sizes go on as if nothing had happened: noise. */
        OUTLIER,
        /** The fall is no deeper than the table's scatter could make it. */
        UNCLEAR,
        /** The table ends with the fall. */
        CUT_OFF
    }

    /** Smaller falls are common between two sizes of a quiet run. */
    static final double LEAST_DEPTH = 0.1;

    /** The median error is two thirds of a standard deviation, and one point may lie over two of those above and one as far below. */
    private static final double MEDIAN_ERRORS_OF_CHANCE = 7;

    private static final double CLEAR_CLIMB = 0.15;
    private static final int SIZES_OF_A_CLIFF = 3;

    /** By rising size. A fall within a dip that recovers is part of that one. Every point must have a rate. */
    static List<Dip> allOf(List<Point> points) {
        List<Dip> dips = new ArrayList<>();
        int top = 0;
        while (top < points.size() - 1) {
            int recovery = top + 1;
            while (recovery < points.size() && rate(points, recovery) < rate(points, top)) {
                recovery++;
            }
            boolean recovers = recovery < points.size();
            int end = recovers ? recovery : firstClimb(points, top);
            List<Point> stretch = points.subList(top, end);
            int bottom = top + stretch.indexOf(Collections.min(stretch, Comparator.comparing(Point::rate)));
            if (rate(points, bottom) <= (1 - LEAST_DEPTH) * rate(points, top)
                    && !points.get(bottom).size().equals(points.get(top).size())) {
                dips.add(new Dip(
                        points.get(top),
                        points.get(bottom),
                        recovers ? points.get(recovery).size() : null,
                        shapeOf(points, top, bottom, end),
                        isCliff(points, top, end)));
            }
            top = end;
        }
        return List.copyOf(dips);
    }

    /** Where the rate has clearly risen from its lowest so far; the end of the table if it never does. */
    private static int firstClimb(List<Point> points, int top) {
        double lowest = rate(points, top);
        for (int at = top + 1; at < points.size(); at++) {
            double fall = rate(points, top) - lowest;
            if (fall >= LEAST_DEPTH * rate(points, top)
                    && rate(points, at) - lowest >= Math.min(CLEAR_CLIMB * lowest, fall / 3)) {
                return at;
            }
            lowest = Math.min(lowest, rate(points, at));
        }
        return points.size();
    }

    private static Shape shapeOf(List<Point> points, int top, int bottom, int end) {
        if (end < points.size()) {
            return isOutlier(points, top, bottom) ? Shape.OUTLIER : Shape.CLIMBS;
        }
        boolean fallsOnlyAtTheEnd = rate(points, end - 2) > (1 - LEAST_DEPTH / 2) * rate(points, top);
        return fallsOnlyAtTheEnd ? Shape.CUT_OFF : Shape.STAYS;
    }

    /** A handshake would delay the next sizes too, or buy them a better rate, and so move them off the earlier line. */
    private static boolean isOutlier(List<Point> points, int top, int bottom) {
        Point before = points.get(bottom - 1);
        if (before.rate().bitsPerSecond() < (1 - LEAST_DEPTH / 2) * rate(points, top)) {
            return false;
        }
        Point anchor = points.get(Math.max(0, bottom - 4));
        long span = before.size().bytes() - anchor.size().bytes();
        double slope = span == 0 ? 0 : (before.time().seconds() - anchor.time().seconds()) / span;
        ToDoubleFunction<Point> delay = point -> point.time().seconds()
                - before.time().seconds()
                - slope * (point.size().bytes() - before.size().bytes());
        double spike = delay.applyAsDouble(points.get(bottom));
        return points.subList(bottom + 1, Math.min(points.size(), bottom + 3)).stream()
                .allMatch(next -> Math.abs(delay.applyAsDouble(next)) < spike / 3);
    }

    private static boolean isCliff(List<Point> points, int top, int end) {
        int low = 0;
        for (int at = top + 1; at < points.size() && low < SIZES_OF_A_CLIFF && (at < end || low > 0); at++) {
            low = rate(points, at) < rate(points, top) / 2 ? low + 1 : 0;
        }
        return low == SIZES_OF_A_CLIFF;
    }

    private static double rate(List<Point> points, int index) {
        return points.get(index).rate().bitsPerSecond();
    }

    /** With no cause claimed, if a fit's scatter is enough to explain it. */
    Dip given(SegmentedFit model) {
        boolean mayBeChance = depth() < Math.min(2 * LEAST_DEPTH, MEDIAN_ERRORS_OF_CHANCE * model.medianError());
        return mayBeChance && (shape == Shape.CLIMBS || shape == Shape.STAYS)
                ? new Dip(top, bottom, recovery, Shape.UNCLEAR, isCliff)
                : this;
    }

    /** The fall, as a fraction of the rate before it. */
    public double depth() {
        return 1 - bottom.rate().over(top.rate());
    }
}
