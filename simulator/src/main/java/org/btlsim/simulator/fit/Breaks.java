package org.btlsim.simulator.fit;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.btlsim.simulator.scenario.Benchmark.Point;
import org.btlsim.simulator.text.Groups;

/** Finds where to break a curve into independent lines, by dynamic programming over the places between sizes. */
final class Breaks {
    /** A line through two sizes has no error, and so proves nothing. */
    static final int FEWEST_SIZES = 3;

    private static final int MOST_SEGMENTS = 4;

    /** Bounds the search, which is quadratic in the places tried. NetPIPE's full sweep has 124 sizes. */
    private static final int MOST_PLACES = 160;

    private Breaks() {}

    /** Segments that cover the points up to some place, and the sum of their squared relative errors. */
    record Division(List<Segment> segments, double squaredError) {
        private Division then(LineFit.Fitted line) {
            List<Segment> longer = new ArrayList<>(segments);
            longer.add(line.segment());
            return new Division(List.copyOf(longer), squaredError + line.squaredError());
        }
    }

    /** The best division into one segment, into two, and so on, as far as the timed points allow. They come by rising size. */
    static List<Division> bestOfEachLength(List<Point> points) {
        List<List<Point>> bySize = List.copyOf(Groups.of(points, Point::size).values());
        int stride = bySize.size() / MOST_PLACES + 1;
        // For each place, counted in sizes, the best divisions that end there, by their number of segments.
        Map<Integer, Map<Integer, Division>> endingAt = new HashMap<>();
        endingAt.put(0, Map.of(0, new Division(List.of(), 0)));
        for (int start = 0; start < bySize.size(); start += stride) {
            Collection<Division> before = endingAt.getOrDefault(start, Map.of()).values();
            LineFit fit = new LineFit(bySize.get(start).get(0).size());
            for (int end = start + 1; end <= bySize.size(); end++) {
                bySize.get(end - 1).forEach(fit::add);
                if (end - start >= FEWEST_SIZES && (end % stride == 0 || end == bySize.size())) {
                    extend(before, fit.best(), endingAt.computeIfAbsent(end, place -> new TreeMap<>()));
                }
            }
        }
        return bySize.isEmpty()
                ? List.of()
                : List.copyOf(endingAt.getOrDefault(bySize.size(), Map.of()).values());
    }

    private static void extend(Collection<Division> before, LineFit.Fitted line, Map<Integer, Division> best) {
        for (Division division : before) {
            int length = division.segments().size() + 1;
            Division rival = best.get(length);
            if (length <= MOST_SEGMENTS
                    && (rival == null || division.squaredError() + line.squaredError() < rival.squaredError())) {
                best.put(length, division.then(line));
            }
        }
    }
}
