package org.btlsim.simulator.ucx.rules;

import java.util.List;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.engine.RailRule;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.finding.Severity;
import org.btlsim.simulator.striping.Idle;
import org.btlsim.simulator.ucx.moves.UcxMove;

/** Finds rails that an older UCX has no lanes for, whatever {@code UCX_MAX_RNDV_RAILS} says. */
public final class LaneLimit implements RailRule {
    @Override
    public List<Finding> check(Facts facts) {
        return IdleRails.of(facts.trial(), Idle.Reason.LANE_LIMIT)
                .flatMap(lost -> lost.curedBy(
                                facts, Severity.WARNING, RuleId.LANE_LIMIT, UcxMove.ONE_PATH, UcxMove.FORCE_GET)
                        .or(() -> Cures.byUpgrade(facts, lost.areBack())
                                .map(cured -> lost.finding(facts, Severity.WARNING, RuleId.LANE_LIMIT, cured)
                                        .withFix(Cures.asUpgrade(cured)))))
                .stream()
                .toList();
    }
}
