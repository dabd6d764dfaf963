package org.btlsim.simulator.ucx.rules;

import java.util.List;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.engine.RailRule;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.finding.Severity;
import org.btlsim.simulator.striping.Idle;
import org.btlsim.simulator.tuning.Move;
import org.btlsim.simulator.ucx.UcxRank;
import org.btlsim.simulator.ucx.moves.UcxMove;

/** Finds adapters that lose to nearer ones for their NUMA distance. */
public final class FarSocket implements RailRule {
    @Override
    public List<Finding> check(Facts facts) {
        boolean alone = UcxRank.senderOf(facts.connection()).options().ranksOnHost() == 1;
        String remark = alone
                ? " That is if the link between the sockets keeps up."
                : " Ranks on the other socket do use them, so a full host loses nothing.";
        List<Move> moves = List.of(UcxMove.MORE_RAILS, UcxMove.MORE_PATHS, UcxMove.FORCE_GET);
        RailRule rule = new CurableIdleRails(
                Idle.Reason.FAR_SOCKET, alone ? Severity.WARNING : Severity.NOTE, RuleId.FAR_SOCKET, moves);
        return rule.check(facts).stream().map(finding -> finding.adding(remark)).toList();
    }
}
