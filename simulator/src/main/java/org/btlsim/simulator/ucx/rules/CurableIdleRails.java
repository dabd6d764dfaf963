package org.btlsim.simulator.ucx.rules;

import java.util.List;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.engine.RailRule;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.finding.Severity;
import org.btlsim.simulator.striping.Idle;
import org.btlsim.simulator.tuning.Move;
import org.btlsim.simulator.ucx.moves.UcxMove;

/** Finds rails that are idle for one reason, where some of these moves bring them back and that pays. */
public record CurableIdleRails(Idle.Reason reason, Severity severity, RuleId rule, List<Move> moves)
        implements RailRule {
    /** By {@code UCX_MAX_RNDV_RAILS}. */
    public static final RailRule CAPPED = new CurableIdleRails(
            Idle.Reason.RAIL_CAP,
            Severity.WARNING,
            RuleId.RAIL_CAP,
            List.of(
                    UcxMove.UNCAPPED_TCP,
                    UcxMove.WIDER_RATIO,
                    UcxMove.MORE_RAILS,
                    UcxMove.MORE_PATHS,
                    UcxMove.ONE_PATH,
                    UcxMove.FORCE_GET));

    /** By {@code UCX_MULTI_LANE_MAX_RATIO}. */
    public static final RailRule TOO_SLOW = new CurableIdleRails(
            Idle.Reason.TOO_SLOW,
            Severity.WARNING,
            RuleId.RAIL_TOO_SLOW,
            List.of(UcxMove.WIDER_RATIO, UcxMove.MORE_RAILS, UcxMove.MORE_PATHS, UcxMove.FORCE_GET));

    /** By {@code UCX_NET_DEVICES}, which may well be meant. */
    public static final RailRule UNLISTED = new CurableIdleRails(
            Idle.Reason.INTERFACE_LIST,
            Severity.NOTE,
            RuleId.DEVICE_NOT_LISTED,
            List.of(UcxMove.MORE_DEVICES, UcxMove.MORE_RAILS, UcxMove.FORCE_GET));

    @Override
    public List<Finding> check(Facts facts) {
        return IdleRails.of(facts.trial(), reason)
                .flatMap(lost -> lost.curedBy(facts, severity, rule, moves.toArray(Move[]::new)))
                .stream()
                .toList();
    }
}
