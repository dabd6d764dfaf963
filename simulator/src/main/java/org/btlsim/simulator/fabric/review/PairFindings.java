package org.btlsim.simulator.fabric.review;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.btlsim.simulator.fabric.topology.HostClass;
import org.btlsim.simulator.fabric.topology.Rack;
import org.btlsim.simulator.fabric.topology.Roster;
import org.btlsim.simulator.finding.Finding;

/** The findings of {@code simulate}, each told once, with the classes that it holds for. */
final class PairFindings implements Rule {
    private static final int MOST_PAIRS_NAMED = 6;

    @Override
    public List<Finding> check(Survey survey) {
        Map<Finding, List<ClassPair>> pairsByFinding = new LinkedHashMap<>();
        for (ClassPair pair : survey.pairs()) {
            if (!pair.sender().rails().isEmpty() && !pair.receiver().rails().isEmpty()) {
                pair.findings().stream()
                        .filter(PairFindings::addsSomething)
                        .forEach(finding -> pairsByFinding
                                .computeIfAbsent(finding, unused -> new ArrayList<>())
                                .add(pair));
            }
        }
        Map<String, List<Finding>> byRule = new LinkedHashMap<>();
        pairsByFinding.forEach((finding, pairs) -> byRule.computeIfAbsent(finding.rule(), unused -> new ArrayList<>())
                .add(
                        pairs.size() == survey.pairs().size()
                                ? finding
                                : finding.withMessage(scope(pairs) + ": " + finding.message())));
        return byRule.values().stream()
                .flatMap(findings ->
                        Rule.capped(findings.stream()
                                        .sorted(Comparator.comparing(Finding::severity))
                                        .toList())
                                .stream())
                .toList();
    }

    /** The fabric's own rules tell of these two for all hosts together, but know of no setting that helps. */
    private static boolean addsSomething(Finding finding) {
        return !Set.of("no-path", "rate-unknown").contains(finding.rule())
                || finding.fix().isPresent();
    }

    private static String scope(List<ClassPair> pairs) {
        List<HostClass> senders =
                pairs.stream().map(ClassPair::sender).distinct().toList();
        List<HostClass> receivers =
                pairs.stream().map(ClassPair::receiver).distinct().toList();
        long everyPair = (long) senders.size() * receivers.size()
                - senders.stream()
                        .filter(hosts -> hosts.size() == 1 && receivers.contains(hosts))
                        .count();
        if (pairs.size() == everyPair) {
            return senders.equals(receivers)
                    ? "Among " + names(senders)
                    : "From " + names(senders) + " to " + names(receivers);
        }
        String named = pairs.stream()
                .limit(MOST_PAIRS_NAMED)
                .map(pair -> pair.sender().label() + " to " + pair.receiver().label())
                .collect(Collectors.joining(", "));
        return "From class " + named
                + (pairs.size() > MOST_PAIRS_NAMED ? " and " + (pairs.size() - MOST_PAIRS_NAMED) + " more" : "");
    }

    private static String names(List<HostClass> classes) {
        return Roster.inBrief(Rack.namesOf(
                classes.stream().flatMap(hosts -> hosts.racks().stream()).toList()));
    }
}
