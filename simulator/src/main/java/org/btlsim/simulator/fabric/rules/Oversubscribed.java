package org.btlsim.simulator.fabric.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.btlsim.simulator.fabric.pairs.Survey;
import org.btlsim.simulator.fabric.structure.SwitchGroup;
import org.btlsim.simulator.fabric.topology.Roster;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.text.Numbers;

/** Switches that take in more from below than they can pass on. Many are built that way, so it is a note. */
final class Oversubscribed implements FabricRule {
    private static final double ROUNDING = 1.005;

    @Override
    public List<Finding> check(Survey survey) {
        NavigableMap<Double, List<Integer>> byRatio = new TreeMap<>(Comparator.reverseOrder());
        for (SwitchGroup group : survey.switchGroups()) {
            double ratio = group.oversubscription().orElse(0);
            if (ratio > ROUNDING) {
                byRatio.computeIfAbsent(ratio, unused -> new ArrayList<>()).addAll(group.numbers());
            }
        }
        if (byRatio.isEmpty()) {
            return List.of();
        }
        double worst = byRatio.firstKey();
        List<String> names = byRatio.firstEntry().getValue().stream()
                .sorted()
                .map(survey.fabric().switches()::name)
                .toList();
        int others = byRatio.tailMap(worst, false).values().stream()
                .mapToInt(List::size)
                .sum();
        return List.of(Finding.note(
                RuleId.OVERSUBSCRIBED,
                Roster.inBrief(names) + (names.size() == 1 ? " is" : " are") + " oversubscribed "
                        + Numbers.upTo(2, worst) + ":1"
                        + (others == 0 ? "" : ", and " + Numbers.count(others, "other switch") + " less")
                        + ". When all hosts below send upward at once, they get "
                        + Numbers.wholePercent(1 / worst) + " of their rate."));
    }
}
