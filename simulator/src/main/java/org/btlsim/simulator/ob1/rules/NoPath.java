package org.btlsim.simulator.ob1.rules;

import java.util.List;
import java.util.Map;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.engine.RailRule;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.ob1.moves.StartUpMove;
import org.btlsim.simulator.striping.Connection;
import org.jspecify.annotations.Nullable;

/** Finds two ranks that no BTL joins. */
public final class NoPath implements RailRule {
    @Override
    public List<Finding> check(Facts facts) {
        Connection connection = facts.connection();
        if (!connection.starts() || connection.hasPath()) {
            return List.of();
        }
        String message = "No BTL connects " + connection.sender().host().name() + " and "
                + connection.receiver().host().name() + ", so the job aborts when they first talk.";
        return List.of(Finding.error(RuleId.NO_PATH, message).withFix(fix(facts)));
    }

    /** What start-up lost, or the switch that leaves uct off by default. */
    private static @Nullable Fix fix(Facts facts) {
        for (Map<String, String> settings : List.of(
                StartUpMove.RESTORE_RAILS.settingsFor(facts.trial()),
                Map.of("btl_uct_memory_domains", "all"),
                Map.of("btl_uct_memory_domains", "."))) {
            if (facts.trial().and(settings).connection().carriesMessages()) {
                return new Fix.Settings(settings);
            }
        }
        return null;
    }
}
