package org.btlsim.simulator.fabric.review;

import java.util.ArrayList;
import java.util.List;
import org.btlsim.simulator.finding.Finding;

/** Pairs of hosts that cannot exchange a message at all. */
final class UnreachableHosts implements Rule {
    @Override
    public List<Finding> check(Survey survey) {
        Reachability reach = survey.reachability();
        int hosts = survey.fabric().hostCount();
        List<Finding> findings = new ArrayList<>();
        for (PairSet.Cut cut : reach.withoutBtl().cuts(MOST_FINDINGS)) {
            findings.add(
                    Finding.error(
                                    "unreachable-hosts",
                                    "Open MPI has no working rail in common between " + cut.describe("and", hosts)
                                            + ". A job stops at the first message between them.")
                            .withFix(
                                    "give these hosts a rail of one BTL on one subnet, and let the btl and interface lists keep it"));
        }
        for (PairSet.Cut cut : reach.withoutPath().cuts(MOST_FINDINGS)) {
            findings.add(Finding.error(
                            "unreachable-hosts",
                            "No cables lead from " + cut.describe("to", hosts)
                                    + " on the rails that Open MPI picks. It does not fall back to another BTL, so their messages never arrive.")
                    .withFix("link their switches; a rail without `switch` meets only other rails without one"));
        }
        return findings;
    }
}
