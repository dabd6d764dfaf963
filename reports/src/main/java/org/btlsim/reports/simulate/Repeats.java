package org.btlsim.reports.simulate;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.text.Groups;

/** For readers, says once what is found alike of several rails. Programs still get one finding for each. */
final class Repeats {
    private static final Set<RuleId> SAY_WHY_IDLE = EnumSet.of(
            RuleId.RAIL_CAP, RuleId.FAR_SOCKET, RuleId.RAIL_TOO_SLOW, RuleId.DEVICE_NOT_LISTED, RuleId.LANE_LIMIT);

    private Repeats() {}

    static List<Finding> folded(List<Finding> findings) {
        return Groups.of(findings, Repeats::withoutRail).values().stream()
                .map(Repeats::fold)
                .filter(finding -> !isToldElsewhere(finding, findings))
                .toList();
    }

    private static boolean isToldElsewhere(Finding note, List<Finding> findings) {
        return note.id() == RuleId.IDLE_RAIL
                && findings.stream()
                        .anyMatch(other -> SAY_WHY_IDLE.contains(other.id())
                                && other.rail().equals(note.rail()));
    }

    private static Finding withoutRail(Finding finding) {
        return finding.rail()
                .map(rail -> finding.withRail(null)
                        .at(null)
                        .withMessage(finding.message().replaceFirst(Pattern.quote(rail), "")))
                .orElse(finding);
    }

    private static Finding fold(List<Finding> alike) {
        Finding first = alike.get(0);
        List<String> others = alike.stream()
                .skip(1)
                .flatMap(finding -> finding.rail().stream())
                .toList();
        return others.isEmpty() ? first : first.adding(" The same holds for " + String.join(", ", others) + ".");
    }
}
