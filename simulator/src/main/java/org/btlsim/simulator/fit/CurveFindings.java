package org.btlsim.simulator.fit;

import java.util.ArrayList;
import java.util.List;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.scenario.Benchmark;
import org.btlsim.simulator.text.Numbers;

/** The rules that judge one table by itself. */
final class CurveFindings {
    private CurveFindings() {}

    static List<Finding> of(Curve curve) {
        Benchmark benchmark = curve.benchmark();
        SegmentedFit model = curve.model();
        List<Finding> findings = new ArrayList<>();
        if (!benchmark.gaps().isEmpty()) {
            findings.add(missingResults(benchmark.gaps()));
        }
        if (benchmark.traffic() == Benchmark.Traffic.UNTITLED) {
            findings.add(untitled().at(benchmark.place()));
        }
        if (model == null) {
            findings.add(tooShort().at(benchmark.place()));
        } else if (model.isNoisy()) {
            findings.add(noisy(model).at(benchmark.place()));
        }
        curve.dips().forEach(dip -> findings.add(dip(dip).at(benchmark.place())));
        return findings;
    }

    private static Finding missingResults(List<Place> gaps) {
        String rows =
                gaps.size() == 1 ? "This row has" : Numbers.count(gaps.size(), "row") + ", from this one on, have";
        return Finding.warning(RuleId.MISSING_RESULT, rows + " a size but no result, so the curve is incomplete.")
                .at(gaps.get(0));
    }

    private static Finding untitled() {
        return Finding.note(
                        RuleId.UNTITLED_TABLE,
                        "The table has no title, and its columns do not say what was sent or in how many directions.")
                .withAdvice("put back the line above it that names the test");
    }

    private static Finding tooShort() {
        return Finding.note(
                RuleId.TOO_SHORT_TO_FIT,
                "A fit needs results at " + Breaks.FEWEST_SIZES + " message sizes or more, so only the peak is given.");
    }

    private static Finding noisy(SegmentedFit model) {
        return Finding.warning(
                        RuleId.NOISY_CURVE,
                        "The points scatter too much to trust the segments or to find dips: the fit is off by "
                                + Numbers.percent(model.medianError()) + " in the median and "
                                + Numbers.percent(model.worstError()) + " at worst.")
                .withAdvice("measure again on idle hosts, with the ranks bound to cores and more iterations");
    }

    private static Finding dip(Dip dip) {
        String fall = "The rate falls by " + Numbers.wholePercent(dip.depth()) + " from "
                + dip.top().size() + " to " + dip.bottom().size() + " ("
                + Megabytes.perSecond(dip.top().rate()) + " to "
                + Megabytes.perSecond(dip.bottom().rate()) + ")";
        return Finding.note(
                RuleId.BANDWIDTH_DIP,
                dip.recovery() == null
                        ? fall + " and does not recover. Messages that outgrow a cache do that."
                        : fall + " and recovers at " + dip.recovery()
                                + ". A change of protocol, as at the eager limit, does that.");
    }
}
