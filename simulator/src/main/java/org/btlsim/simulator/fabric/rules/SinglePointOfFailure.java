package org.btlsim.simulator.fabric.rules;

import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.btlsim.simulator.fabric.pairs.SinglePoint;
import org.btlsim.simulator.fabric.pairs.Survey;
import org.btlsim.simulator.fabric.topology.Roster;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.finding.Severity;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.text.ShellWords;

/** Switches and cables that pairs of hosts cannot do without. A leaf's own hosts usually cannot, so that is a note. */
final class SinglePointOfFailure implements FabricRule {
    @Override
    public List<Finding> check(Survey survey) {
        return survey.singlePoints().found().stream()
                .collect(Collectors.groupingBy(SinglePoint::kind, TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(SinglePointOfFailure::finding)
                .toList();
    }

    private static Finding finding(List<SinglePoint> worstFirst) {
        SinglePoint worst = worstFirst.get(0);
        boolean isLeaf = worst.kind() == SinglePoint.Kind.LEAF_SWITCH;
        List<String> names =
                worstFirst.stream().flatMap(point -> point.names().stream()).toList();
        String part = names.size() == 1
                ? "the " + worst.kind().label() + " " + names.get(0)
                : "any one of " + Numbers.count(names.size(), worst.kind().label()) + " (" + Roster.inBrief(names)
                        + ")";
        return Finding.of(
                        isLeaf ? Severity.NOTE : Severity.WARNING,
                        RuleId.SINGLE_POINT_OF_FAILURE,
                        "Losing " + part + " cuts off " + (worstFirst.size() > 1 ? "up to " : "")
                                + Numbers.count(worst.pairs(), "pair") + " of hosts.")
                .withAdvice(
                        isLeaf
                                ? null
                                : "add a second path; --fail "
                                        + ShellWords.quote(worst.names().get(0)) + " shows what is lost without one");
    }
}
