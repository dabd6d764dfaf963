package org.btlsim.simulator.fit;

import java.util.ArrayList;
import java.util.List;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.scenario.Benchmark;
import org.btlsim.simulator.text.Listing;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.units.Size;

/** The rules that judge one table by itself. */
final class CurveFindings {
    /** A message and its copy fill the smallest first-level caches from here on. */
    private static final Size SMALLEST_CACHE_EFFECT = Size.ofKiB(16);

    private CurveFindings() {}

    static List<Finding> of(Curve curve) {
        Benchmark benchmark = curve.benchmark();
        SegmentedFit model = curve.model();
        List<Finding> findings = new ArrayList<>();
        if (!benchmark.gaps().isEmpty()) {
            findings.add(missingResults(benchmark.gaps()));
        }
        if (benchmark.traffic() == Benchmark.Traffic.UNTITLED) {
            String message =
                    "The table has no title, and its columns do not say what was sent or in how many directions.";
            findings.add(Finding.note(RuleId.UNTITLED_TABLE, message)
                    .withAdvice("put back the line above it that names the test"));
        }
        if (model == null) {
            findings.add(Finding.note(
                    RuleId.TOO_SHORT_TO_FIT,
                    "A fit needs results at " + Breaks.FEWEST_SIZES
                            + " message sizes or more, so only the peak is given."));
        } else if (curve.isNoisy()) {
            findings.add(noisy(model));
        }
        curve.dips().forEach(dip -> findings.add(dip(dip)));
        findings.replaceAll(finding -> finding.at(finding.place().orElse(benchmark.place())));
        return findings;
    }

    private static Finding missingResults(List<Place> gaps) {
        List<String> lines =
                gaps.stream().map(gap -> Integer.toString(gap.line())).toList();
        String rows = gaps.size() == 1
                ? "This row gives"
                : Numbers.count(gaps.size(), "row") + ", on lines " + Listing.first(10, lines) + ", give";
        return Finding.warning(RuleId.MISSING_RESULT, rows + " no result that can be read, so the curve is incomplete.")
                .at(gaps.get(0));
    }

    private static Finding noisy(SegmentedFit model) {
        return Finding.warning(
                        RuleId.NOISY_CURVE,
                        "The points scatter too much to trust the segments or to find shallow dips: the fit is off by "
                                + Numbers.percent(model.medianError()) + " in the median and "
                                + Numbers.percent(model.worstError()) + " at worst.")
                .withAdvice("measure again on idle hosts, with the ranks bound to cores and more iterations");
    }

    private static Finding dip(Dip dip) {
        String fall = "The rate falls by " + Numbers.wholePercent(dip.depth()) + " from "
                + dip.top().size() + " to " + dip.bottom().size() + " ("
                + dip.top().rate().inMegabytes() + " to "
                + dip.bottom().rate().inMegabytes() + ")";
        String end = dip.recovery() == null ? "climbs again" : "recovers at " + dip.recovery();
        String cause = switch (dip.shape()) {
            case CLIMBS ->
                " and " + end + ". That is the mark of a change of protocol, such as the one at the eager limit.";
            case OUTLIER ->
                ", and the next sizes go on as before. One slow size is usually noise, so measure it again.";
            case UNCLEAR ->
                ". The table scatters enough for that to be noise, so measure again before you look for a cause.";
            case CUT_OFF -> ", where the table ends. Measure larger sizes to see whether it recovers.";
            case STAYS ->
                " and does not recover. "
                        + (dip.top().size().compareTo(SMALLEST_CACHE_EFFECT) < 0
                                ? "At such small sizes, the likely cause is a change to a slower protocol."
                                : "The likely cause is that the messages have outgrown a cache.");
        };
        return Finding.note(RuleId.BANDWIDTH_DIP, fall + cause);
    }
}
