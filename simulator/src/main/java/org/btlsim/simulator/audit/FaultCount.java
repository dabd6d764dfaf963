package org.btlsim.simulator.audit;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.finding.Severity;
import org.btlsim.simulator.input.Place;

/** An audit's findings without their words, to tell what a change to the files cured and what it brought. */
final class FaultCount {
    private record Kind(RuleId rule, Severity severity, Place place, String subject) {
        static Kind of(Finding finding) {
            String subject =
                    finding.parameter().orElse("") + " " + finding.rail().orElse("");
            return new Kind(finding.id(), finding.severity(), finding.place().orElse(Place.of("")), subject);
        }
    }

    private final List<Finding> findings;
    private final Map<Kind, Integer> counts = new HashMap<>();
    private final Set<Optional<Place>> unread = new HashSet<>();

    FaultCount(List<Finding> findings) {
        this.findings = findings;
        findings.forEach(finding -> counts.merge(Kind.of(finding), 1, Integer::sum));
        findings.stream().filter(Audit::marksUnreadText).forEach(finding -> unread.add(finding.place()));
    }

    /** Text that can no longer be read counts too, since it could hide anything. */
    List<Finding> newSince(FaultCount before) {
        return findings.stream()
                .filter(finding -> finding.isSerious()
                        ? countOf(finding) > before.countOf(finding)
                        : Audit.marksUnreadText(finding) && !before.unread.contains(finding.place()))
                .toList();
    }

    boolean hasCured(Finding finding, FaultCount before) {
        return countOf(finding) < before.countOf(finding);
    }

    private int countOf(Finding finding) {
        return counts.getOrDefault(Kind.of(finding), 0);
    }
}
