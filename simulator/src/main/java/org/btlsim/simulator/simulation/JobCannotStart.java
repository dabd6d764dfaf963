package org.btlsim.simulator.simulation;

import java.util.List;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.engine.RailRule;
import org.btlsim.simulator.finding.Consequence;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;

/** Finds a job that stops in MPI_Init. */
final class JobCannotStart implements RailRule {
    @Override
    public List<Finding> check(Facts facts) {
        return facts.connection().obstacle().stream()
                .map(obstacle -> Facts.blame(
                                Finding.error(RuleId.JOB_CANNOT_START, obstacle.text() + " MPI_Init fails."),
                                obstacle.setting(),
                                null)
                        .withConsequence(Consequence.WILL_NOT_START))
                .toList();
    }
}
