package org.btlsim.simulator.fabric.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.btlsim.simulator.fabric.topology.Roster;
import org.btlsim.simulator.finding.Finding;

/** Pairs of hosts that cannot exchange a message at all. */
final class UnreachableHosts implements Rule {
    private static final String NAME = "unreachable-hosts";

    @Override
    public List<Finding> check(Survey survey) {
        Reachability reach = survey.reachability();
        int hosts = survey.fabric().hostCount();
        List<Finding> findings = new ArrayList<>();
        Set<String> railless = survey.fabric().racks().stream()
                .filter(rack -> rack.rails().isEmpty())
                .flatMap(rack -> rack.names().stream())
                .collect(Collectors.toSet());
        for (PairSet.Cut cut : reach.withoutBtl().cuts(MOST_FINDINGS)) {
            String pairs = cut.describe("and", hosts);
            findings.add(
                    railless.containsAll(cut.hosts())
                            ? Finding.error(
                                    NAME,
                                    "Every port of " + Roster.inBrief(cut.hosts())
                                            + " is down, which leaves no path to any other host.")
                            : Finding.error(
                                            NAME,
                                            "Open MPI has no working rail in common between " + pairs
                                                    + ". A job stops at the first message between them.")
                                    .withFix(
                                            "give these hosts a rail of one BTL on one subnet, and let the btl and interface lists keep it"));
        }
        for (PairSet.Cut cut : reach.withoutPath().cuts(MOST_FINDINGS)) {
            findings.add(Finding.error(
                            NAME,
                            "No cables lead from " + cut.describe("to", hosts)
                                    + " on the rails that Open MPI picks. It does not fall back to another BTL, so their messages never arrive.")
                    .withFix("link their switches; a rail without `switch` meets only other rails without one"));
        }
        return findings;
    }
}
