package org.btlsim.simulator.ob1.rules;

import java.util.List;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.engine.RailRule;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.ob1.Endpoint;
import org.btlsim.simulator.startup.SideEffect;
import org.btlsim.simulator.tuning.Trial;

/** Finds settings of the BTLs in use that do more or other than their names say. */
public final class SideEffectsMet implements RailRule {
    @Override
    public List<Finding> check(Facts facts) {
        if (!facts.connection().carriesMessages()) {
            return List.of();
        }
        return Endpoint.bothOf(facts.connection())
                .flatMap(side -> SideEffect.in(
                        side.configuration(),
                        side.send().stream()
                                .map(entry -> entry.component().btl())
                                .distinct())
                        .stream())
                .distinct()
                .map(effect -> finding(facts, effect))
                .toList();
    }

    private static Finding finding(Facts facts, SideEffect effect) {
        Remedy remedy = Remedy.of(facts, facts.trial().and(effect.cure().mca()), Trial::isSafe);
        return Facts.blame(Finding.note(RuleId.SIDE_EFFECT, effect.text() + remedy.cost()), effect.setting(), null)
                .withFix(remedy.fix());
    }
}
