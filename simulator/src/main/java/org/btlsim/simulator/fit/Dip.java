package org.btlsim.simulator.fit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.btlsim.simulator.scenario.Benchmark.Point;
import org.btlsim.simulator.units.Size;
import org.jspecify.annotations.Nullable;

/**
 * A stretch of sizes over which the rate falls, although larger messages should be faster.
 *
 * @param recovery the first larger size that is as fast as the top again; null if none is
 */
public record Dip(Point top, Point bottom, @Nullable Size recovery) {
    /** Smaller falls are common between two sizes of a quiet run. */
    private static final double LEAST_DEPTH = 0.1;

    /** By rising size. A fall within an earlier dip is part of that one. */
    static List<Dip> allOf(List<Point> measured) {
        List<Point> points = measured.stream()
                .filter(point -> point.rate().bitsPerSecond() > 0)
                .toList();
        List<Dip> dips = new ArrayList<>();
        int top = 0;
        for (int next = 1; next <= points.size(); next++) {
            boolean ends = next == points.size();
            if (ends || points.get(next).rate().compareTo(points.get(top).rate()) >= 0) {
                Point bottom = Collections.min(points.subList(top, next), Comparator.comparing(Point::rate));
                Dip dip = new Dip(
                        points.get(top), bottom, ends ? null : points.get(next).size());
                if (dip.depth() >= LEAST_DEPTH && !bottom.size().equals(dip.top.size())) {
                    dips.add(dip);
                }
                top = next;
            }
        }
        return List.copyOf(dips);
    }

    /** The fall, as a fraction of the rate before it. */
    public double depth() {
        return 1 - bottom.rate().over(top.rate());
    }
}
