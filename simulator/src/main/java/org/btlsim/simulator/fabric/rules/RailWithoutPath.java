package org.btlsim.simulator.fabric.rules;

import java.util.ArrayList;
import java.util.List;
import org.btlsim.simulator.fabric.pairs.PairSet;
import org.btlsim.simulator.fabric.pairs.Survey;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;

/** Rails that Open MPI takes for reachable, because their subnets match, but that no cables join. */
final class RailWithoutPath implements FabricRule {
    @Override
    public List<Finding> check(Survey survey) {
        List<Finding> findings = new ArrayList<>();
        survey.reachability().stalledByRail().forEach((rail, pairs) -> {
            for (PairSet.Cut cut : pairs.cuts(MOST_FINDINGS)) {
                findings.add(Finding.error(
                                RuleId.RAIL_WITHOUT_PATH,
                                "Open MPI takes " + rail + " for reachable, but no cables lead on it from "
                                        + cut.describe("to", survey.fabric().hostCount())
                                        + ". Other rails have a path, so the job fails only once a message uses this one.")
                        .withRail(rail)
                        .withAdvice("link the switches, or give each separate network a subnet of its own"));
            }
        });
        return FabricRule.capped(findings);
    }
}
