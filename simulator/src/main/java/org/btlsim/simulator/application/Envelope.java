package org.btlsim.simulator.application;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;

/**
 * The most that the messages of a bucket can give on average, for each mean size: the upper convex hull of what one
 * message gives.
 */
final class Envelope {
    private record Point(double size, double value) {
        double slopeTo(Point next) {
            return (next.value - value) / (next.size - size);
        }
    }

    private record Step(double bytes, double slope) {}

    private final List<Point> corners = new ArrayList<>();

    /** The samples rise in size, from the smallest of the bucket to the largest. */
    Envelope(Collection<SplitSample> samples, ToDoubleFunction<SplitSample> value) {
        for (SplitSample sample : samples) {
            Point next = new Point((double) sample.size(), value.applyAsDouble(sample));
            for (int last = corners.size() - 1;
                    last > 0
                            && corners.get(last - 1).slopeTo(corners.get(last))
                                    <= corners.get(last).slopeTo(next);
                    last--) {
                corners.remove(last);
            }
            corners.add(next);
        }
    }

    /**
     * The most that a pair's messages can give, whatever their sizes within the buckets. Every message starts at its
     * smallest size, and the remaining bytes go where they add most: a fractional knapsack.
     */
    static double most(RankPair pair, IntFunction<Envelope> ofBucket) {
        double value = 0;
        double bytesLeft = (double) pair.bytes();
        List<Step> steps = new ArrayList<>();
        for (int bucket = 1; bucket < pair.buckets(); bucket++) {
            double count = (double) pair.count(bucket);
            if (count > 0) {
                List<Point> hull = ofBucket.apply(bucket).corners;
                value += count * hull.get(0).value();
                bytesLeft -= count * hull.get(0).size();
                for (int i = 1; i < hull.size(); i++) {
                    Point start = hull.get(i - 1);
                    steps.add(new Step(count * (hull.get(i).size() - start.size()), start.slopeTo(hull.get(i))));
                }
            }
        }
        steps.sort(Comparator.comparingDouble(Step::slope).reversed());
        for (Step step : steps) {
            double taken = Math.min(bytesLeft, step.bytes());
            value += taken * step.slope();
            bytesLeft -= taken;
        }
        return value;
    }
}
