package org.btlsim.simulator.fabric;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.btlsim.simulator.fabric.traffic.Traffic;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;

/**
 * One side of a comparison.
 *
 * @param traffic the same loads on both sides, in the same order
 */
public record Design(Review review, List<Traffic> traffic) {
    /** Those of the review and of the traffic, the gravest first. A rule that the review has told of is not repeated. */
    public List<Finding> findings() {
        List<Finding> findings = new ArrayList<>(review.findings());
        Set<RuleId> told = new HashSet<>(findings.stream().map(Finding::id).toList());
        traffic.stream()
                .flatMap(run -> run.findings().stream())
                .filter(finding -> told.add(finding.id()))
                .forEach(findings::add);
        findings.sort(Comparator.comparing(Finding::severity));
        return findings;
    }
}
