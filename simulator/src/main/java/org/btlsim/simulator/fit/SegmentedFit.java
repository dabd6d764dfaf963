package org.btlsim.simulator.fit;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.apache.commons.math3.stat.StatUtils;
import org.btlsim.simulator.scenario.Benchmark;
import org.btlsim.simulator.scenario.Benchmark.Point;
import org.btlsim.simulator.units.Bandwidth;
import org.btlsim.simulator.units.Size;
import org.btlsim.simulator.units.Time;

/**
 * Up to four straight lines of time against size, and how far the measured rates lie from them.
 *
 * @param segments by rising size; never empty
 * @param medianError of the fitted rates, as a fraction of the measured ones
 */
public record SegmentedFit(List<Segment> segments, double medianError, double worstError) {
    // Published curves from quiet machines stay within these with three segments.
    private static final double CLOSE_MEDIAN = 0.035;
    private static final double CLOSE_WORST = 0.15;

    // Curves recorded on a busy host exceed these, and no published one does.
    private static final double NOISY_MEDIAN = 0.05;
    private static final double NOISY_WORST = 0.2;

    /** Runs of a benchmark differ by this much, so a closer fit earns no further segment. */
    private static final double REPEATABILITY = 0.005;

    /** Latency, slope and the place of the break. */
    private static final int PARAMETERS_PER_SEGMENT = 3;

    /** The model with the best Bayesian information criterion, among the close ones if any is. */
    static Optional<SegmentedFit> of(Benchmark benchmark) {
        List<Point> timed = benchmark.points().stream().filter(Point::isTimed).toList();
        List<SegmentedFit> ranked = Breaks.bestOfEachLength(timed).stream()
                .sorted(Comparator.comparingDouble(division -> informationCriterion(division, timed.size())))
                .map(division -> judged(division.segments(), timed))
                .toList();
        return ranked.stream()
                .filter(SegmentedFit::isClose)
                .findFirst()
                .or(() -> ranked.stream().findFirst());
    }

    private static double informationCriterion(Breaks.Division division, int points) {
        double variance = Math.max(division.squaredError() / points, REPEATABILITY * REPEATABILITY);
        return points * Math.log(variance)
                + PARAMETERS_PER_SEGMENT * division.segments().size() * Math.log(points);
    }

    private static SegmentedFit judged(List<Segment> segments, List<Point> points) {
        SegmentedFit lines = new SegmentedFit(segments, 0, 0);
        double[] errors =
                points.stream().mapToDouble(p -> Math.abs(lines.errorAt(p))).toArray();
        return new SegmentedFit(segments, StatUtils.percentile(errors, 50), StatUtils.max(errors));
    }

    /** Size / rate, as the benchmark counts the rate. The outer segments carry on past the measured sizes. */
    public Time timeOf(Size size) {
        int index = segments.size() - 1;
        while (index > 0 && segments.get(index).from().compareTo(size) > 0) {
            index--;
        }
        return segments.get(index).timeOf(size);
    }

    public Bandwidth rateOf(Size size) {
        return Point.ofTime(size, timeOf(size)).rate();
    }

    /** By what fraction the fitted rate lies above that of a timed point. */
    public double errorAt(Point point) {
        double fitted = timeOf(point.size()).seconds();
        return fitted == 0 ? 1 : point.time().seconds() / fitted - 1;
    }

    /** Whether the points lie further from the lines than those of any quiet, smooth run. */
    boolean isLoose() {
        return medianError > NOISY_MEDIAN || worstError > NOISY_WORST;
    }

    private boolean isClose() {
        return medianError <= CLOSE_MEDIAN && worstError <= CLOSE_WORST;
    }
}
