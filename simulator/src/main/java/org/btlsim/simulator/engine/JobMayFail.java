package org.btlsim.simulator.engine;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.btlsim.simulator.finding.Consequence;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.striping.Hazard;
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
        Map<Hazard, Split> firstOfEach = new LinkedHashMap<>();
        for (Split split : facts.splits()) {
            if (split.hazard() != null) {
                firstOfEach.putIfAbsent(split.hazard(), split);
            }
        }
        if (firstOfEach.isEmpty() && !facts.splits().isEmpty()) {
            return inLongRun(facts);
        }
        List<Finding> findings = new ArrayList<>();
        firstOfEach.forEach((hazard, split) -> {
            String message = "A message of " + split.size() + " " + hazard.threat();
            findings.add(Finding.error(hazard.rule(), message)
                    .withConsequence(hazard.crashes() ? null : Consequence.HANGS_ON_TWO_NODES)
                    .withFix(fix(facts)));
        });
        return findings;
    }

    /** The verdict and the long-run shares rest on large messages, whichever sizes were asked for. */
    private List<Finding> inLongRun(Facts facts) {
        return facts.large().stream()
                .flatMap(run -> run.cycle().stream())
                .flatMap(split -> Stream.ofNullable(split.hazard()))
                .limit(1)
                .map(hazard -> Finding.warning(
                                RuleId.LARGE_MESSAGES_FAIL,
                                "These messages pass, but a run of large ones " + hazard.threat())
                        .withFix(fix(facts)))
                .toList();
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
