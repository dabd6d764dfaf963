package org.btlsim.simulator.ucx.rules;

import java.util.List;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.engine.RailRule;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.finding.Severity;
import org.btlsim.simulator.striping.Idle;
import org.btlsim.simulator.ucx.moves.UcxMove;

/** Finds rails that the cap of {@code UCX_MAX_RNDV_RAILS} leaves idle. */
public final class RailCap implements RailRule {
    @Override
    public List<Finding> check(Facts facts) {
        return IdleRails.of(facts.trial(), Idle.Reason.RAIL_CAP)
                .flatMap(lost -> lost.curedBy(
                        facts,
                        Severity.WARNING,
                        RuleId.RAIL_CAP,
                        UcxMove.UNCAPPED_TCP,
                        UcxMove.WIDER_RATIO,
                        UcxMove.MORE_RAILS,
                        UcxMove.MORE_PATHS,
                        UcxMove.ONE_PATH,
                        UcxMove.FORCE_GET))
                .stream()
                .toList();
    }
}
