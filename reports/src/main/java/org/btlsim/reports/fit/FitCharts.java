package org.btlsim.reports.fit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.btlsim.reports.document.Axis;
import org.btlsim.reports.document.Chart;
import org.btlsim.reports.document.Colour;
import org.btlsim.reports.document.Series;
import org.btlsim.reports.document.Unit;
import org.btlsim.reports.document.XyChart;
import org.btlsim.simulator.assessment.Assessment.Result;
import org.btlsim.simulator.assessment.Shortfall;
import org.btlsim.simulator.fit.Curve;
import org.btlsim.simulator.fit.Dip;
import org.btlsim.simulator.fit.Segment;
import org.btlsim.simulator.scenario.Benchmark.Point;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.units.Bandwidth;
import org.btlsim.simulator.units.Size;

/** Measured points beside the fitted lines. */
final class FitCharts {
    /** More curves than this cannot be told apart in one chart. */
    private static final int MOST_CURVES = 6;

    private static final int STEPS_PER_SEGMENT = 40;
    private static final String RATES = "Measured and fitted rates";
    private static final Axis RATE = Axis.linear("Rate", Unit.MEGABYTES_PER_SECOND);

    private FitCharts() {}

    static Chart overview(List<Result> results) {
        if (results.size() == 1) {
            return rates(results.get(0));
        }
        String cut = results.size() > MOST_CURVES ? ", first " + MOST_CURVES + " tables of " + results.size() : "";
        XyChart.Builder chart = XyChart.builder(RATES + cut, Axis.messageSize(), RATE);
        for (int i = 0; i < Math.min(results.size(), MOST_CURVES); i++) {
            Curve curve = results.get(i).curve();
            chart.add(Series.points(numbered(results, i), Colour.of(i), measured(curve, FitCharts::rateOf)))
                    .add(Series.line("", Colour.of(i), fitted(curve, FitCharts::rateOf)));
        }
        return chart.build();
    }

    /** Tables often share a title, so text and legend number them. */
    static String numbered(List<Result> results, int index) {
        return (index + 1) + ": " + results.get(index).curve().benchmark().title();
    }

    static Chart rates(Result result) {
        XyChart.Builder chart = single(RATES, RATE, result.curve(), FitCharts::rateOf);
        Shortfall shortfall = result.shortfall();
        if (shortfall != null) {
            chart.limit(
                    megabytes(shortfall.expected()),
                    "expected " + shortfall.expected().inMegabytes());
        }
        for (Dip dip : result.curve().dips()) {
            chart.marker((double) dip.bottom().size().bytes(), "dip of " + Numbers.wholePercent(dip.depth()));
        }
        return chart.build();
    }

    /** Shows the small sizes, which the rates crowd against the axis. */
    static Chart times(Curve curve) {
        ToDoubleFunction<Point> seconds = point -> point.time().seconds();
        return single("Measured and fitted times", Axis.log("Size / rate", Unit.SECONDS), curve, seconds)
                .build();
    }

    private static XyChart.Builder single(String title, Axis y, Curve curve, ToDoubleFunction<Point> value) {
        XyChart.Builder chart = XyChart.builder(title, Axis.messageSize(), y)
                .add(Series.points("measured", Colour.of(0), measured(curve, value)));
        return curve.segments().isEmpty()
                ? chart
                : chart.add(Series.line("fitted", Colour.of(1), fitted(curve, value)));
    }

    private static List<Series.Point> measured(Curve curve, ToDoubleFunction<Point> value) {
        return Series.pointsOf(
                curve.benchmark().points(), point -> (double) point.size().bytes(), value);
    }

    /** The line has a gap at each break, since no size in between was measured. */
    private static List<Series.Point> fitted(Curve curve, ToDoubleFunction<Point> value) {
        List<Series.Point> line = new ArrayList<>();
        for (Segment segment : curve.segments()) {
            double from = (double) Math.max(1, segment.from().bytes());
            double to = (double) curve.lastSizeOf(segment).bytes();
            for (int step = 0; step <= STEPS_PER_SEGMENT; step++) {
                Size size = Size.ofBytes(Math.round(from * Math.pow(to / from, (double) step / STEPS_PER_SEGMENT)));
                line.add(new Series.Point(
                        (double) size.bytes(), value.applyAsDouble(Point.ofTime(size, segment.timeOf(size)))));
            }
            line.add(new Series.Point(to, Double.NaN));
        }
        return line;
    }

    private static double rateOf(Point point) {
        return megabytes(point.rate());
    }

    private static double megabytes(Bandwidth rate) {
        return rate.toBytesPerSecond() / 1e6;
    }
}
