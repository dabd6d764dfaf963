package org.btlsim.simulator.ucx.rules;

import java.util.List;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.engine.RailRule;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.finding.Severity;
import org.btlsim.simulator.striping.Idle;
import org.btlsim.simulator.striping.Protocol;
import org.btlsim.simulator.tuning.Trial;
import org.btlsim.simulator.ucx.UcxRank;
import org.btlsim.simulator.ucx.UcxSend;
import org.btlsim.simulator.ucx.UcxSplit;
import org.btlsim.simulator.ucx.moves.UcxMove;

/** Finds a receiver that declines to get over its lanes, after which everything is copied over one. */
public final class GetDeclined implements RailRule {
    @Override
    public List<Finding> check(Facts facts) {
        if (!holdsIn(facts.trial())) {
            return List.of();
        }
        long ranks = UcxRank.senderOf(facts.connection()).options().ranksOnHost();
        String why = " UCX copies because a put, too, looks slow"
                + (ranks > 1 ? " when " + ranks + " ranks share the adapters." : ".");
        RailRule rule = new CurableIdleRails(
                Idle.Reason.PROTOCOL, Severity.WARNING, RuleId.GET_DECLINED, List.of(UcxMove.FORCE_GET));
        return rule.check(facts).stream().map(finding -> finding.adding(why)).toList();
    }

    static boolean holdsIn(Trial trial) {
        return trial.large()
                .map(run -> ((UcxSplit) run.cycle().get(0)).send())
                .filter(send -> send.cause() == UcxSend.Cause.GET_DECLINED && send.protocol() == Protocol.COPY)
                .isPresent();
    }
}
