package org.btlsim.simulator.fit;

import java.util.Comparator;
import java.util.List;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.scenario.Benchmark;
import org.btlsim.simulator.units.Bandwidth;
import org.btlsim.simulator.units.Size;
import org.jspecify.annotations.Nullable;

/**
 * A benchmark's table with what can be read from its shape.
 *
 * @param model null if the table is too short to fit
 * @param dips none in a noisy table, where they cannot be told from chance
 */
public record Curve(Benchmark benchmark, @Nullable SegmentedFit model, List<Dip> dips) {
    public static Curve of(Benchmark benchmark) {
        SegmentedFit model = SegmentedFit.of(benchmark).orElse(null);
        return new Curve(
                benchmark, model, model == null || model.isNoisy() ? List.of() : Dip.allOf(benchmark.points()));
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
