package org.btlsim.simulator.fabric.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.btlsim.simulator.fabric.pairs.ClassPair;
import org.btlsim.simulator.fabric.pairs.JudgedPairs;
import org.btlsim.simulator.fabric.pairs.Survey;
import org.btlsim.simulator.fabric.topology.HostClass;
import org.btlsim.simulator.fabric.topology.Rack;
import org.btlsim.simulator.fabric.topology.Roster;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.text.Groups;
import org.btlsim.simulator.text.Listing;
import org.btlsim.simulator.text.Numbers;

/** The findings of {@code simulate}, each told once, with the classes that it holds for. */
final class PairFindings implements FabricRule {
    private static final int MOST_PAIRS_NAMED = 6;
    private static final int MOST_RANGES = 4;

    @Override
    public List<Finding> check(Survey survey) {
        Map<Finding, List<ClassPair>> pairsByFinding = new LinkedHashMap<>();
        JudgedPairs judge = survey.judged();
        List<ClassPair> withRails = survey.pairs().stream()
                .filter(pair -> !pair.sender().rails().isEmpty()
                        && !pair.receiver().rails().isEmpty())
                .toList();
        List<ClassPair> judged = withRails.stream().filter(judge::has).toList();
        for (ClassPair pair : judged) {
            judge.findingsOf(pair).stream()
                    .filter(finding -> addsSomething(finding, pair, judge))
                    .forEach(finding -> pairsByFinding
                            .computeIfAbsent(finding, unused -> new ArrayList<>())
                            .add(pair));
        }
        // Vetting a fix is costly, so it waits until the gravest findings of each rule are chosen.
        Comparator<Map.Entry<Finding, List<ClassPair>>> gravestFirst =
                Comparator.comparing(entry -> entry.getKey().severity());
        Map<RuleId, List<Finding>> byRule = pairsByFinding.entrySet().stream()
                .sorted(gravestFirst.thenComparingDouble(
                        entry -> entry.getValue().get(0).efficiency()))
                .map(entry -> scoped(entry.getKey(), entry.getValue(), judged))
                .collect(Groups.by(Finding::id));
        List<Finding> findings = new ArrayList<>();
        byRule.values().forEach(alike -> findings.addAll(FabricRule.capped(alike, judge::vetted)));
        if (judged.size() < withRails.size()) {
            findings.add(sampled(judged.size(), withRails, judge));
        }
        return findings;
    }

    private static Finding sampled(int judged, List<ClassPair> all, JudgedPairs judge) {
        long unlike =
                all.stream().filter(pair -> judge.standInFor(pair).isEmpty()).count();
        String message = "Rails and throughput are worked out for all " + Numbers.count(all.size(), "pair")
                + " of classes, but only " + Numbers.grouped(judged)
                + " were put through every rule of simulate: the least efficient pair of each class, and of each way of using the rails.";
        return (unlike == 0
                        ? Finding.note(RuleId.PAIRS_SAMPLED, message)
                        : Finding.warning(
                                RuleId.PAIRS_SAMPLED,
                                message + " " + Numbers.count(unlike, "pair") + " behave like none of those."))
                .withAdvice("judge any other pair with simulate --from HOST --to HOST");
    }

    /**
     * The fabric's own rules tell of missing paths and rates for all hosts together, but know of no setting that helps.
     * Unlike hosts leave rails idle in nearly every pair, so that is news only when no rail is left.
     */
    private static boolean addsSomething(Finding finding, ClassPair pair, JudgedPairs judge) {
        return switch (finding.id()) {
            case NO_PATH -> judge.vetted(finding).fix().isPresent();
            case LINK_UNKNOWN -> false;
            case IDLE_RAIL -> pair.railPairs().isEmpty();
            default -> true;
        };
    }

    private static Finding scoped(Finding finding, List<ClassPair> pairs, List<ClassPair> judged) {
        return pairs.size() == judged.size() ? finding : finding.withMessage(scope(pairs) + ": " + finding.message());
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
