package org.btlsim.simulator.ucx.rules;

import java.util.List;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.engine.RailRule;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.finding.Severity;
import org.btlsim.simulator.striping.Idle;
import org.btlsim.simulator.ucx.moves.UcxMove;

/** Finds rails that {@code UCX_MULTI_LANE_MAX_RATIO} cuts, although they would add to the others. */
public final class RailTooSlow implements RailRule {
    @Override
    public List<Finding> check(Facts facts) {
        return IdleRails.of(facts.trial(), Idle.Reason.TOO_SLOW)
                .flatMap(lost -> lost.curedBy(
                        facts,
                        Severity.WARNING,
                        RuleId.RAIL_TOO_SLOW,
                        UcxMove.WIDER_RATIO,
                        UcxMove.MORE_RAILS,
                        UcxMove.MORE_PATHS,
                        UcxMove.FORCE_GET))
                .stream()
                .toList();
    }
}
