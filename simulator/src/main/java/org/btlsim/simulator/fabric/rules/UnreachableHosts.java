package org.btlsim.simulator.fabric.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.btlsim.simulator.fabric.pairs.PairSet;
import org.btlsim.simulator.fabric.pairs.Reachability;
import org.btlsim.simulator.fabric.pairs.Survey;
import org.btlsim.simulator.fabric.topology.Roster;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.text.Numbers;

/** Pairs of hosts that cannot exchange a message at all. */
final class UnreachableHosts implements FabricRule {

    /** Where the cuts are too many to list, they are all alike, as when no rack reaches another. */
    private static final int EXAMPLES = 3;

    @Override
    public List<Finding> check(Survey survey) {
        Reachability reach = survey.reachability();
        int hosts = survey.fabric().hostCount();
        Set<String> railless = survey.fabric().racks().stream()
                .filter(rack -> rack.rails().isEmpty())
                .flatMap(rack -> rack.names().stream())
                .collect(Collectors.toSet());
        List<Finding> findings = new ArrayList<>(tell(
                reach.withoutBtl(), cut -> railless.containsAll(cut.hosts()) ? down(cut) : withoutBtl(cut, hosts)));
        findings.addAll(tell(reach.withoutPath(), cut -> withoutPath(cut, hosts)));
        return findings;
    }

    private static List<Finding> tell(PairSet pairs, Function<PairSet.Cut, Finding> wording) {
        List<Finding> findings =
                pairs.cuts(MOST_FINDINGS + 1).stream().map(wording).toList();
        if (findings.size() <= MOST_FINDINGS) {
            return findings;
        }
        List<Finding> examples = new ArrayList<>(findings.subList(0, EXAMPLES - 1));
        Finding last = findings.get(EXAMPLES - 1);
        examples.add(last.adding(
                " Many more groups are cut off like this: " + Numbers.count(pairs.count(), "pair") + " in all."));
        return examples;
    }

    private static Finding down(PairSet.Cut cut) {
        return Finding.error(
                RuleId.UNREACHABLE_HOSTS,
                "Every port of " + Roster.inBrief(cut.hosts()) + " is down, which leaves no path to any other host.");
    }

    private static Finding withoutBtl(PairSet.Cut cut, int hosts) {
        return Finding.error(
                        RuleId.UNREACHABLE_HOSTS,
                        "Open MPI has no working rail in common between " + cut.describe("and", hosts)
                                + ". A job stops at the first message between them.")
                .withAdvice("give these hosts a rail of one BTL on one subnet (the same `subnet`, if routers join their"
                        + " addresses), and let the btl and interface lists keep it");
    }

    private static Finding withoutPath(PairSet.Cut cut, int hosts) {
        return Finding.error(
                        RuleId.UNREACHABLE_HOSTS,
                        "No cables lead from " + cut.describe("to", hosts)
                                + " on the rails that Open MPI picks. It does not fall back to another network, so their messages never arrive.")
                .withAdvice("link their switches; a rail without `switch` meets only other rails without one");
    }
}
