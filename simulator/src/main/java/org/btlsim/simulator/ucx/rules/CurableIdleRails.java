package org.btlsim.simulator.ucx.rules;

import java.util.List;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.engine.RailRule;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.finding.Severity;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.striping.Idle;
import org.btlsim.simulator.striping.Side;
import org.btlsim.simulator.text.Listing;
import org.btlsim.simulator.tuning.Move;
import org.btlsim.simulator.tuning.Trial;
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
        if (areBack(facts.trial())) {
            return List.of();
        }
        return Cures.best(facts, this::areBack, moves.toArray(Move[]::new))
                .map(cured -> List.of(finding(facts, cured).withFix(cured.asFix())))
                .orElse(List.of());
    }

    /** Whether a trial loses no rail for this reason. */
    boolean areBack(Trial trial) {
        return trial.throughput().isEmpty() || idleRails(trial).isEmpty();
    }

    private List<Rail> idleRails(Trial trial) {
        Side sender = trial.connection().sender();
        // Beside RDMA ports, an interface is a management network.
        boolean onTcp = trial.connection().routes().stream()
                .allMatch(route -> route.near().usesIp());
        return sender.rails().stream()
                .filter(rail -> rail.isRdma() || onTcp)
                .filter(rail -> sender.idle(rail).map(Idle::reason).orElse(null) == reason)
                .toList();
    }

    Finding finding(Facts facts, Trial cured) {
        List<Rail> rails = idleRails(facts.trial());
        Idle cause = facts.connection().sender().idle(rails.get(0)).orElseThrow();
        boolean one = rails.size() == 1;
        List<String> names = rails.stream().map(Rail::name).toList();
        String message = (names.size() > 4 ? Listing.first(4, names) : Listing.and(names))
                + (one ? " carries" : " carry")
                + " no large message: " + cause.why() + ". With " + (one ? "it, " : "them, ") + Cures.gain(facts, cured)
                + ".";
        return Facts.blame(Finding.of(severity, rule, message), cause.setting(), rails.get(0));
    }
}
