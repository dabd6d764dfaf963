package org.btlsim.simulator.fabric.rules;

import java.util.List;
import java.util.function.DoublePredicate;
import org.btlsim.simulator.fabric.pairs.Survey;
import org.btlsim.simulator.fabric.topology.Roster;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.text.Numbers;

/** Switches that take in more from below than they can pass on. Many are built that way, so it is a note. */
final class Oversubscribed implements FabricRule {
    private static final double ROUNDING = 1.005;

    @Override
    public List<Finding> check(Survey survey) {
        double worst = survey.worstOversubscription().orElse(0);
        if (worst <= ROUNDING) {
            return List.of();
        }
        List<String> names = switchesWith(ratio -> ratio == worst, survey);
        int others = switchesWith(ratio -> ratio > ROUNDING, survey).size() - names.size();
        return List.of(Finding.note(
                RuleId.OVERSUBSCRIBED,
                Roster.inBrief(names) + (names.size() == 1 ? " is" : " are") + " oversubscribed "
                        + Numbers.upTo(2, worst) + ":1"
                        + (others == 0 ? "" : ", and " + Numbers.count(others, "other switch") + " less")
                        + ". When all hosts below send upward at once, they get "
                        + Numbers.wholePercent(1 / worst) + " of their rate."));
    }

    private static List<String> switchesWith(DoublePredicate ratio, Survey survey) {
        return survey.switchGroups().stream()
                .filter(group -> ratio.test(group.oversubscription().orElse(0)))
                .flatMap(group -> group.numbers().stream())
                .sorted()
                .map(survey.fabric().switches()::name)
                .toList();
    }
}
