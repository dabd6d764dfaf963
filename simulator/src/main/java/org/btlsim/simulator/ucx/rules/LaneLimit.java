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
    private static final CurableIdleRails LIMITED = new CurableIdleRails(
            Idle.Reason.LANE_LIMIT, Severity.WARNING, RuleId.LANE_LIMIT, List.of(UcxMove.ONE_PATH, UcxMove.FORCE_GET));

    @Override
    public List<Finding> check(Facts facts) {
        List<Finding> bySettings = LIMITED.check(facts);
        if (!bySettings.isEmpty() || LIMITED.areBack(facts.trial())) {
            return bySettings;
        }
        return Cures.byUpgrade(facts, LIMITED::areBack).stream()
                .map(cured -> LIMITED.finding(facts, cured).withFix(Cures.asUpgrade(cured)))
                .toList();
    }
}
