package org.btlsim.simulator.ob1.rules;

import java.util.Map;
import java.util.function.Predicate;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.ob1.moves.Ob1Move;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.tuning.Move;
import org.btlsim.simulator.tuning.Trial;
import org.jspecify.annotations.Nullable;

/**
 * A move that was tried on the job and ended a fault.
 *
 * @param cured null if no move did
 */
record Remedy(Trial faulty, @Nullable Trial cured) {
    private static final double WORTH_BALANCING = 1.05;

    /** The moves are made together. If the weights then need correcting, that is part of the remedy. */
    static Remedy tried(Facts facts, Predicate<Trial> cures, Move... moves) {
        Trial moved = facts.trial();
        for (Move move : moves) {
            Map<String, String> settings = move.settingsFor(moved);
            moved = settings.isEmpty() ? moved : moved.and(settings);
            if (!moved.sharesEngineWith(facts.trial())) {
                return new Remedy(facts.trial(), null);
            }
        }
        return of(facts, moved, cures);
    }

    static Remedy of(Facts facts, Trial moved, Predicate<Trial> cures) {
        Predicate<Trial> works =
                trial -> cures.test(trial) && facts.asFix(trial).isPresent();
        Trial best = works.test(moved) ? moved : null;
        if (!moved.settings().isEmpty() && moved.connection().carriesMessages()) {
            Map<String, String> weights = Ob1Move.BALANCE.settingsFor(moved);
            Trial balanced = weights.isEmpty() ? moved : moved.and(weights);
            boolean upsetsWeights = balanced.mbps() > WORTH_BALANCING * moved.mbps()
                    && facts.balanced().mbps()
                            <= WORTH_BALANCING * facts.trial().mbps();
            best = (best == null || upsetsWeights) && works.test(balanced) ? balanced : best;
        }
        return new Remedy(facts.trial(), best);
    }

    @Nullable
    Fix fix() {
        return cured == null ? null : cured.asFix();
    }

    /** The part of large messages' throughput that the fault costs, from 0 to 1. */
    double loss() {
        return cured == null || cured.mbps() == 0 ? 0 : Math.max(0, 1 - faulty.mbps() / cured.mbps());
    }

    /** A sentence on the loss; nothing if it is not known. */
    String cost() {
        if (cured == null || faulty.mbps() == 0 || cured.mbps() == 0) {
            return "";
        }
        String lost = loss() < 0.995 ? Numbers.wholePercent(loss()) : Numbers.percent(loss());
        return loss() < 0.005
                ? " That does not slow a single large message."
                : " Large messages lose " + lost + " of their throughput by it.";
    }
}
