package org.btlsim.simulator.simulation;

import java.util.ArrayList;
import java.util.List;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.engine.RailRule;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.striping.Side;

/** Finds a tcp rail whose bytes Linux sends through another interface of its subnet. */
final class SharedSubnet implements RailRule {
    @Override
    public List<Finding> check(Facts facts) {
        Side sender = facts.connection().sender();
        List<Finding> findings = new ArrayList<>();
        for (Rail rail : facts.connection().carriesMessages() ? sender.rails() : List.<Rail>of()) {
            if (sender.carries(rail) && !facts.connection().isOnOneHost()) {
                sender.host().detourOf(rail).ifPresent(first -> findings.add(finding(rail, first)));
            }
        }
        return findings;
    }

    private static Finding finding(Rail rail, Rail first) {
        String message = rail.name() + " is in the subnet of " + first.name() + ", so Linux sends its bytes through "
                + first.name() + ". The times here count them on that one wire.";
        return Facts.blame(Finding.warning(RuleId.SHARED_SUBNET, message), null, rail)
                .withAdvice(
                        "give each rail a subnet of its own; if you route by source address, say so with a subnet label on each rail");
    }
}
