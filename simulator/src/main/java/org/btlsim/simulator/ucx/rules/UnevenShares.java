package org.btlsim.simulator.ucx.rules;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.engine.RailRule;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.striping.Datatype;
import org.btlsim.simulator.striping.Route;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.tuning.Trial;
import org.btlsim.simulator.ucx.UcxDevice;
import org.btlsim.simulator.ucx.UcxOptions;
import org.btlsim.simulator.ucx.UcxRank;
import org.btlsim.simulator.ucx.moves.UcxMove;

/** Finds rails in use whose shares are out of proportion to their links, other than by the cap on tcp. */
public final class UnevenShares implements RailRule {
    private static final double TOLERATED_LOSS = 0.05;

    @Override
    public List<Finding> check(Facts facts) {
        Trial trial = facts.trial();
        UcxRank rank = UcxRank.senderOf(facts.connection());
        if (trial.workload().datatype() == Datatype.STRIDED || loss(trial) <= TOLERATED_LOSS) {
            return List.of();
        }
        Route furthest = inUse(trial).stream()
                .max(Comparator.comparingDouble(route -> Math.abs(Math.log(route.weight() / dueTo(route, trial)))))
                .orElseThrow();
        boolean old = !rank.options().newProtocols();
        String message = furthest.near().name() + " gets " + Numbers.percent(furthest.weight())
                + " of a large message, where its link should have " + Numbers.percent(dueTo(furthest, trial))
                + ". That costs " + Numbers.wholePercent(loss(trial)) + " of the throughput"
                + (old ? ": UCX's old protocols give a slower rail less than its part." : ".");
        Predicate<Trial> even = other -> loss(other) <= TOLERATED_LOSS;
        Optional<Fix> fix = Cures.best(facts, even, UcxMove.NEW_PROTOCOLS, UcxMove.TRUE_SLOTS, UcxMove.FORCE_GET)
                .<Fix>map(Trial::asFix)
                .or(() -> Cures.byUpgrade(facts, even).map(Cures::asUpgrade));
        Finding finding = Finding.warning(RuleId.WEIGHT_MISMATCH, message).withFix(fix.orElse(null));
        String culprit = old ? UcxOptions.PROTO_ENABLE : UcxOptions.PCI_BW;
        return List.of(Facts.blame(finding, rank.variables().winner(culprit).orElse(null), furthest.near()));
    }

    /** The part of the throughput that the shares cost. It is 0 where a slot or the cap on tcp sets them. */
    private static double loss(Trial trial) {
        List<Route> routes = inUse(trial);
        UcxRank rank = UcxRank.senderOf(trial.connection());
        boolean capped = routes.stream()
                .flatMap(route -> rank.deviceOn(route.near()).stream())
                .anyMatch(device -> device.cap() == UcxDevice.Cap.SLOT || device.cap() == UcxDevice.Cap.TCP_MAX_BW);
        DoubleStream paces = routes.stream().mapToDouble(route -> dueTo(route, trial) / route.weight());
        return capped ? 0 : 1 - paces.min().orElse(1);
    }

    private static List<Route> inUse(Trial trial) {
        return trial.connection().routes().stream()
                .filter(route -> route.weight() > 0 && trial.throughput().isPresent())
                .toList();
    }

    private static double dueTo(Route route, Trial trial) {
        return rateOf(route, trial)
                / inUse(trial).stream().mapToDouble(each -> rateOf(each, trial)).sum();
    }

    private static double rateOf(Route route, Trial trial) {
        return trial.timing()
                .wire(route.near(), route.far())
                .map(wire -> wire.payloadRate().toMbps())
                .orElse(0.0);
    }
}
