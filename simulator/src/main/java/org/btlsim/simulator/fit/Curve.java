package org.btlsim.simulator.fit;

import java.util.Comparator;
import java.util.List;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.scenario.Benchmark;
import org.btlsim.simulator.scenario.Benchmark.Point;
import org.btlsim.simulator.units.Bandwidth;
import org.btlsim.simulator.units.Size;
import org.jspecify.annotations.Nullable;

/**
 * A benchmark's table with what can be read from its shape.
 *
 * @param model null if the table is too short to fit
 * @param dips in a noisy table only the cliffs, since the rest cannot be told from chance
 * @param isNoisy whether the points scatter too much for the segments to be trusted
 */
public record Curve(Benchmark benchmark, @Nullable SegmentedFit model, List<Dip> dips, boolean isNoisy) {
    /** Open MPI changes protocol at two sizes, and a cache may add a third fall. */
    private static final int MOST_ORDERLY_FALLS = 3;

    public static Curve of(Benchmark benchmark) {
        SegmentedFit model = SegmentedFit.of(benchmark).orElse(null);
        if (model == null) {
            return new Curve(benchmark, null, List.of(), false);
        }
        List<Point> points = benchmark.points().stream()
                .filter(point -> point.rate().bitsPerSecond() > 0)
                .toList();
        List<Dip> dips = Dip.allOf(points).stream().map(dip -> dip.given(model)).toList();
        // A deep dip can need more lines than a fit has, with no noise at all.
        boolean isNoisy = model.isLoose()
                && (dips.isEmpty()
                        || dips.stream().anyMatch(dip -> dip.shape() == Dip.Shape.OUTLIER)
                        || !isOrderly(points));
        return new Curve(
                benchmark, model, isNoisy ? dips.stream().filter(Dip::isCliff).toList() : dips, isNoisy);
    }

    /** Noise makes the rate fall again and again, and makes a larger message take less time than a smaller one. */
    private static boolean isOrderly(List<Point> points) {
        double kept = 1 - Dip.LEAST_DEPTH;
        int falls = 0;
        int reversals = 0;
        boolean wasFalling = false;
        for (int at = 1; at < points.size(); at++) {
            Point point = points.get(at);
            Point previous = points.get(at - 1);
            boolean isFalling = point.rate().over(previous.rate()) < kept;
            falls += isFalling && !wasFalling ? 1 : 0;
            reversals += point.time().seconds() < kept * previous.time().seconds() ? 1 : 0;
            wasFalling = isFalling;
        }
        return reversals <= 1 && falls + reversals <= MOST_ORDERLY_FALLS;
    }

    public List<Segment> segments() {
        return model == null ? List.of() : model.segments();
    }

    /** The largest measured size that one of the segments covers. */
    public Size lastSizeOf(Segment segment) {
        int next = segments().indexOf(segment) + 1;
        return benchmark.points().stream()
                .map(Benchmark.Point::size)
                .filter(size -> next == segments().size()
                        || size.compareTo(segments().get(next).from()) < 0)
                .max(Comparator.naturalOrder())
                .orElseThrow();
    }

    public Bandwidth peak() {
        return benchmark.peak().rate();
    }

    /** What a reader should know before trusting the figures. */
    public List<Finding> findings() {
        return CurveFindings.of(this);
    }
}
