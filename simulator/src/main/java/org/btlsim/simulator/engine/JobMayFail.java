package org.btlsim.simulator.engine;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.btlsim.simulator.finding.Consequence;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.striping.Hazard;
import org.btlsim.simulator.striping.LongRun;
import org.btlsim.simulator.striping.Split;
import org.btlsim.simulator.tuning.Move;
import org.btlsim.simulator.tuning.Trial;
import org.jspecify.annotations.Nullable;

/**
 * Finds messages that can hang or crash the job.
 *
 * @param cures the engine's moves that may end a hazard, the likeliest first
 */
public record JobMayFail(List<Move> cures) implements RailRule {

    @Override
    public List<Finding> check(Facts facts) {
        Map<String, Finding> byCause = new LinkedHashMap<>();
        for (Split split : facts.splits()) {
            Hazard hazard = split.hazard();
            if (hazard != null && !byCause.containsKey(hazard.cause())) {
                Finding finding = Finding.error(hazard.rule(), "A message of " + split.size() + " " + hazard.threat())
                        .withConsequence(hazard.crashes() ? null : Consequence.HANGS_ON_TWO_NODES);
                byCause.put(hazard.cause(), finding.withFix(fix(facts)));
            }
        }
        return byCause.isEmpty() && !facts.splits().isEmpty() ? inLongRun(facts) : List.copyOf(byCause.values());
    }

    /** The verdict and the long-run shares rest on large messages, whichever sizes were asked for. */
    private List<Finding> inLongRun(Facts facts) {
        for (Split split : facts.large().map(LongRun::cycle).orElse(List.of())) {
            if (split.hazard() != null) {
                String message = "These messages pass, but a run of large ones "
                        + split.hazard().threat();
                return List.of(
                        Finding.warning(RuleId.LARGE_MESSAGES_FAIL, message).withFix(fix(facts)));
            }
        }
        return List.of();
    }

    /** Any cure will do, even one that costs throughput. */
    private @Nullable Fix fix(Facts facts) {
        for (Move move : cures) {
            Map<String, String> settings = move.settingsFor(facts.trial());
            Trial cured = settings.isEmpty() ? null : facts.trial().and(settings);
            if (cured != null && cured.isSafe()) {
                return cured.asFix();
            }
        }
        return null;
    }
}
