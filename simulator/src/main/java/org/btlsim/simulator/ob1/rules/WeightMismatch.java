package org.btlsim.simulator.ob1.rules;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.engine.RailRule;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.ob1.Endpoint;
import org.btlsim.simulator.ob1.btl.Declared;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.timing.Capacity;
import org.btlsim.simulator.units.Bandwidth;

/** Finds weights that are out of proportion to the links for another reason than a unit. */
public final class WeightMismatch implements RailRule {

    private static final double TOLERATED_LOSS = 0.05;

    @Override
    public List<Finding> check(Facts facts) {
        Imbalance imbalance = new Imbalance(facts);
        if (imbalance.loss() <= TOLERATED_LOSS) {
            return List.of();
        }
        return furthest(facts).stream()
                .map(rate -> finding(facts, imbalance, rate))
                .toList();
    }

    /** If every figure suits its own link, it is the rail that the peer or a bus holds back the most. */
    private static Optional<DeclaredRate> furthest(Facts facts) {
        List<DeclaredRate> slips = RailUnitMismatch.mismatched(facts);
        return Endpoint.bothOf(facts.connection())
                .flatMap(side ->
                        (slips.isEmpty() ? DeclaredRate.of(side) : wrongBesides(slips, DeclaredRate.of(side))).stream())
                .max(Comparator.comparingDouble((DeclaredRate rate) -> Math.rint(100 * rate.distance()))
                        .thenComparingDouble(rate -> rate.link().rate().over(usable(facts, rate))));
    }

    /** The figures that are far off for another reason than a unit, if they would still cost with the units corrected. */
    private static List<DeclaredRate> wrongBesides(List<DeclaredRate> slips, List<DeclaredRate> rates) {
        List<DeclaredRate> wrong = rates.stream()
                .filter(rate -> rate.isFarOff()
                        && !rate.isInAnotherUnit()
                        && slips.stream().noneMatch(rate::isOffLike))
                .toList();
        double links = 0;
        double figures = 0;
        double mostOverstated = 0;
        for (DeclaredRate rate : rates) {
            double factor = wrong.contains(rate) ? rate.factor() : 1;
            links += rate.link().rate().toMbps();
            figures += factor * rate.link().rate().toMbps();
            mostOverstated = Math.max(mostOverstated, factor);
        }
        return 1 - figures / (mostOverstated * links) > TOLERATED_LOSS ? wrong : List.of();
    }

    private static Bandwidth usable(Facts facts, DeclaredRate rate) {
        Capacity capacity = facts.trial().timing().capacity().orElseThrow();
        boolean sending = rate.side() == facts.connection().sender();
        return capacity.wires().stream()
                .filter(wire -> rate.module().isOn(sending ? wire.near() : wire.far()))
                .map(capacity::lineRateOf)
                .findFirst()
                .orElse(rate.link().rate());
    }

    private static Finding finding(Facts facts, Imbalance imbalance, DeclaredRate rate) {
        Declared declared = rate.declared();
        Bandwidth usable = usable(facts, rate);
        String text = " is declared at "
                + Numbers.readable((double) declared.number()) + " Mb/s ("
                + declared.origin().label() + ") on a link of " + rate.link().rate()
                + (usable.over(rate.link().rate()) < 0.99 ? ", of which it can use " + usable + " to this peer" : "")
                + ", so the weights are out of proportion.";
        return imbalance.finding(RuleId.WEIGHT_MISMATCH, rate, text);
    }
}
