package org.btlsim.simulator.ucx.rules;

import java.util.List;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.engine.RailRule;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.finding.Severity;
import org.btlsim.simulator.striping.Idle;
import org.btlsim.simulator.ucx.moves.UcxMove;

/** Says what the rails that {@code UCX_NET_DEVICES} leaves out would add. The list may well be meant. */
public final class UnlistedDevice implements RailRule {
    @Override
    public List<Finding> check(Facts facts) {
        return IdleRails.of(facts.trial(), Idle.Reason.INTERFACE_LIST)
                .flatMap(lost -> lost.curedBy(
                        facts,
                        Severity.NOTE,
                        RuleId.DEVICE_NOT_LISTED,
                        UcxMove.MORE_DEVICES,
                        UcxMove.MORE_RAILS,
                        UcxMove.FORCE_GET))
                .stream()
                .toList();
    }
}
