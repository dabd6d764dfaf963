package org.btlsim.simulator.simulation;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.btlsim.simulator.finding.Consequence;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.ob1.btl.Declared;
import org.btlsim.simulator.timing.Capacity;
import org.btlsim.simulator.units.Bandwidth;

/** Finds weights that are out of proportion to the links for another reason than a unit. */
final class WeightMismatch implements RailRule {

    private static final double TOLERATED_LOSS = 0.05;

    @Override
    public List<Finding> check(Facts facts) {
        if (facts.trial().throughput().isEmpty()) {
            return List.of();
        }
        Imbalance imbalance = new Imbalance(facts);
        if (imbalance.loss() <= TOLERATED_LOSS) {
            return List.of();
        }
        return furthest(facts).stream()
                .map(claim -> finding(facts, imbalance, claim))
                .toList();
    }

    /** If every figure suits its own link, it is the rail that the peer or a bus holds back the most. */
    private static Optional<Claim> furthest(Facts facts) {
        List<Claim> slips = UnitMismatch.mismatched(facts);
        return facts.sides().stream()
                .flatMap(side -> (slips.isEmpty() ? Claim.of(side) : wrongBesides(slips, Claim.of(side))).stream())
                .max(Comparator.comparingDouble((Claim claim) -> Math.rint(100 * claim.distance()))
                        .thenComparingDouble(claim -> claim.link().rate().over(usable(facts, claim))));
    }

    /** The figures that are far off for another reason than a unit, if they would still cost with the units corrected. */
    private static List<Claim> wrongBesides(List<Claim> slips, List<Claim> claims) {
        List<Claim> wrong = claims.stream()
                .filter(claim -> claim.isFarOff()
                        && !claim.isInAnotherUnit()
                        && slips.stream().noneMatch(claim::isOffLike))
                .toList();
        double links = 0;
        double figures = 0;
        double mostOverstated = 0;
        for (Claim claim : claims) {
            double factor = wrong.contains(claim) ? claim.factor() : 1;
            links += claim.link().rate().toMbps();
            figures += factor * claim.link().rate().toMbps();
            mostOverstated = Math.max(mostOverstated, factor);
        }
        return 1 - figures / (mostOverstated * links) > TOLERATED_LOSS ? wrong : List.of();
    }

    private static Bandwidth usable(Facts facts, Claim claim) {
        Capacity capacity = facts.trial().timing().capacity().orElseThrow();
        boolean sending = claim.side() == facts.connection().sender();
        return capacity.wires().stream()
                .filter(wire -> claim.module().isOn(sending ? wire.near() : wire.far()))
                .map(capacity::lineRateOf)
                .findFirst()
                .orElse(claim.link().rate());
    }

    private static Finding finding(Facts facts, Imbalance imbalance, Claim claim) {
        Declared declared = claim.declared();
        Bandwidth usable = usable(facts, claim);
        String message = UnitMismatch.subject(facts, claim) + " is declared at " + declared.number() + " Mb/s ("
                + declared.origin().label() + ") on a link of " + claim.link().rate()
                + (usable.over(claim.link().rate()) < 0.99 ? ", of which it can use " + usable + " to this peer" : "")
                + ", so the weights are out of proportion." + imbalance.cost() + imbalance.limitsOfFix(claim);
        Setting setting = declared.origin() == Declared.Origin.SET ? declared.setting() : null;
        return Facts.blame(Finding.warning(RuleId.WEIGHT_MISMATCH, message), setting, claim.rail())
                .withConsequence(Consequence.RUNS_SILENTLY_WRONG)
                .withFix(imbalance.fix().orElse(null));
    }
}
