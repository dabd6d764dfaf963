package org.btlsim.simulator.ucx.rules;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.finding.Severity;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.striping.Idle;
import org.btlsim.simulator.striping.Side;
import org.btlsim.simulator.text.Listing;
import org.btlsim.simulator.tuning.Move;
import org.btlsim.simulator.tuning.Trial;

/**
 * The sender's rails that carry no large message for one kind of reason.
 *
 * @param cause that of the first of them
 */
record IdleRails(List<Rail> rails, Idle cause) {
    static Optional<IdleRails> of(Trial trial, Idle.Reason reason) {
        Side sender = trial.connection().sender();
        // Beside RDMA ports, an interface is a management network.
        boolean onTcp = trial.connection().routes().stream()
                .allMatch(route -> route.near().usesIp());
        List<Rail> rails = trial.throughput().isEmpty()
                ? List.of()
                : sender.rails().stream()
                        .filter(rail -> rail.isRdma() || onTcp)
                        .filter(rail -> sender.idle(rail).map(Idle::reason).orElse(null) == reason)
                        .toList();
        return rails.stream().findFirst().flatMap(sender::idle).map(cause -> new IdleRails(rails, cause));
    }

    /** Whether a trial loses no rail for this reason. */
    Predicate<Trial> areBack() {
        return trial -> of(trial, cause.reason()).isEmpty();
    }

    /** The finding, if some of these moves bring the rails back and that pays. */
    Optional<Finding> curedBy(Facts facts, Severity severity, RuleId rule, Move... moves) {
        return Cures.best(facts, areBack(), moves)
                .map(cured -> finding(facts, severity, rule, cured).withFix(cured.asFix()));
    }

    Finding finding(Facts facts, Severity severity, RuleId rule, Trial cured) {
        boolean one = rails.size() == 1;
        List<String> names = rails.stream().map(Rail::name).toList();
        String message = (names.size() > 4 ? Listing.first(4, names) : Listing.and(names))
                + (one ? " carries" : " carry")
                + " no large message: " + cause.why() + ". With " + (one ? "it, " : "them, ") + Cures.gain(facts, cured)
                + ".";
        return Facts.blame(Finding.of(severity, rule, message), cause.setting(), rails.get(0));
    }
}
