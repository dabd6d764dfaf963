package org.btlsim.simulator.fabric.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.btlsim.simulator.fabric.pairs.ClassPair;
import org.btlsim.simulator.fabric.pairs.Survey;
import org.btlsim.simulator.fabric.topology.HostClass;
import org.btlsim.simulator.fabric.topology.Rack;
import org.btlsim.simulator.fabric.topology.Roster;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.text.Listing;

/** The findings of {@code simulate}, each told once, with the classes that it holds for. */
final class PairFindings implements FabricRule {
    private static final int MOST_PAIRS_NAMED = 6;
    private static final int MOST_RANGES = 4;

    @Override
    public List<Finding> check(Survey survey) {
        Map<Finding, List<ClassPair>> pairsByFinding = new LinkedHashMap<>();
        List<ClassPair> judged = survey.pairs().stream()
                .filter(pair -> !pair.sender().rails().isEmpty()
                        && !pair.receiver().rails().isEmpty())
                .toList();
        for (ClassPair pair : judged) {
            survey.findingsOf(pair).stream()
                    .filter(finding -> addsSomething(finding, pair))
                    .forEach(finding -> pairsByFinding
                            .computeIfAbsent(finding, unused -> new ArrayList<>())
                            .add(pair));
        }
        Map<RuleId, List<Finding>> byRule = new LinkedHashMap<>();
        pairsByFinding.forEach((finding, pairs) -> byRule.computeIfAbsent(finding.id(), unused -> new ArrayList<>())
                .add(pairs.size() == judged.size() ? finding : scoped(finding, pairs)));
        return byRule.values().stream()
                .flatMap(findings ->
                        FabricRule.capped(findings.stream()
                                        .sorted(Comparator.comparing(Finding::severity))
                                        .toList())
                                .stream())
                .toList();
    }

    /**
     * The fabric's own rules tell of missing paths and rates for all hosts together, but know of no setting that helps.
     * Unlike hosts leave rails idle in nearly every pair, so that is news only when no rail is left.
     */
    private static boolean addsSomething(Finding finding, ClassPair pair) {
        return switch (finding.id()) {
            case NO_PATH -> finding.fix().isPresent();
            case LINK_UNKNOWN -> false;
            case IDLE_RAIL -> pair.railPairs().isEmpty();
            default -> true;
        };
    }

    private static Finding scoped(Finding finding, List<ClassPair> pairs) {
        return finding.withMessage(scope(pairs) + ": " + finding.message());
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
        List<String> named = pairs.stream()
                .limit(MOST_PAIRS_NAMED)
                .map(pair -> pair.sender().label() + " to " + pair.receiver().label())
                .toList();
        return "From class " + Listing.andMore(named, pairs.size() - named.size());
    }

    private static String names(List<HostClass> classes) {
        List<String> hosts = Rack.namesOf(
                classes.stream().flatMap(each -> each.racks().stream()).toList());
        List<String> labels = classes.stream().map(HostClass::label).toList();
        return (labels.size() == 1 ? "class " : "classes ") + Roster.inBrief(labels) + " ("
                + Roster.inRanges(hosts, MOST_RANGES) + ")";
    }
}
