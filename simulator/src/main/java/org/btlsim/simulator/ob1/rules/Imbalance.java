package org.btlsim.simulator.ob1.rules;

import java.util.Optional;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.Layer;
import org.btlsim.simulator.ob1.btl.Declared;
import org.btlsim.simulator.ob1.moves.Balance;
import org.btlsim.simulator.striping.LongRun;
import org.btlsim.simulator.striping.Protocol;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.timing.Capacity;
import org.btlsim.simulator.timing.Wire;

/** What wrong weights cost, and the settings that correct them. Shared by the two rules that find such weights. */
record Imbalance(Facts facts) {
    private static final double PROPORTIONAL = 1.05;

    /** Weights that are this close to right leave nothing to win, so others need not be simulated. */
    private static final double EXACT = 1.001;

    /** The part of large messages' throughput that right weights would win back, from 0 to 1. */
    double loss() {
        if (facts.trial().throughput().isEmpty() || Balance.spread(facts.trial().timing()) <= EXACT) {
            return 0;
        }
        if (isCorrectable() && !facts.balanced().paysForAllRanks(facts.trial())) {
            // Weights that are wrong for one connection over a bond can be right for many.
            return 0;
        }
        if (isCorrectable()) {
            return Math.max(0, 1 - facts.trial().mbps() / facts.balanced().mbps());
        }
        // No setting can correct them, so compare the busiest rail's share with what it would get.
        Capacity capacity = facts.trial().timing().capacity().orElse(null);
        LongRun large = facts.large().orElse(null);
        if (capacity == null || large == null || large.protocol() == Protocol.RGET) {
            return 0;
        }
        double usedWeight = 0;
        double overload = 0;
        for (Wire wire : capacity.wires()) {
            String rail = wire.near().name();
            usedWeight += large.share(rail) > 0 ? capacity.fairWeight(rail) : 0;
            overload = Math.max(overload, large.share(rail) / capacity.fairWeight(rail));
        }
        return Math.max(0, 1 - 1 / (overload * usedWeight));
    }

    /** The text goes on from the rail's name. */
    Finding finding(RuleId rule, DeclaredRate rate, String text) {
        Declared declared = rate.declared();
        Finding finding =
                Finding.silentlyWrong(rule, rate.subject(facts.connection()) + text + cost() + limitsOfFix(rate));
        return Facts.blame(finding, declared.origin() == Declared.Origin.SET ? declared.setting() : null, rate.rail())
                .withFix(fix().orElse(null));
    }

    /** A sentence on the loss, or nothing if a rate is unknown. */
    private String cost() {
        if (facts.trial().throughput().isEmpty()) {
            return "";
        }
        double loss = loss();
        return loss < 0.005
                ? " With the protocol now in use, that costs large messages nothing."
                : " Large messages lose " + Numbers.wholePercent(loss) + " of their throughput by it.";
    }

    /** Only if the simulated weights then are in proportion. */
    private Optional<Fix> fix() {
        return isCorrectable() ? facts.asFix(facts.balanced()) : Optional.empty();
    }

    /** A sentence on why the fix is not the obvious one, or on why there is none; else nothing. */
    private String limitsOfFix(DeclaredRate rate) {
        if (!rate.declared().parameters().isEmpty()) {
            boolean overridden = rate.declared().setting() != null
                    && rate.declared().setting().layer() == Layer.OVERRIDE_FILE;
            return overridden ? " Only the override file can change it." : "";
        }
        String parameter = rate.module().component().parameter("bandwidth");
        boolean exists = facts.connection().release().parameters().has(parameter);
        String cannot = exists
                ? " " + parameter + " cannot correct it, because detection overwrites that setting"
                : " This release has no parameter that corrects it";
        return cannot + (fix().isPresent() ? ", so the fix scales the other rails to match." : ".");
    }

    private boolean isCorrectable() {
        return facts.balanced().throughput().isPresent()
                && Balance.spread(facts.balanced().timing()) <= PROPORTIONAL;
    }
}
