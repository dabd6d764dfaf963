package org.btlsim.simulator.simulation;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.btlsim.simulator.finding.Consequence;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.striping.Hazard;
import org.btlsim.simulator.striping.Split;
import org.btlsim.simulator.tuning.Move;
import org.jspecify.annotations.Nullable;

/** Finds messages that can hang or crash the job. */
final class JobMayFail implements RailRule {
    @Override
    public List<Finding> check(Facts facts) {
        Map<Hazard, Split> firstOfEach = new EnumMap<>(Hazard.class);
        for (Split split : facts.splits()) {
            if (split.hazard() != null) {
                firstOfEach.putIfAbsent(split.hazard(), split);
            }
        }
        List<Finding> findings = new ArrayList<>();
        firstOfEach.forEach((hazard, split) -> {
            String message = "A message of " + split.size() + " may " + (hazard.crashes() ? "crash" : "hang")
                    + " the job: " + hazard.cause() + ".";
            findings.add(Finding.error(hazard.crashes() ? RuleId.JOB_MAY_CRASH : RuleId.JOB_MAY_HANG, message)
                    .withConsequence(hazard.crashes() ? null : Consequence.HANGS_ON_TWO_NODES)
                    .withFix(fix(facts)));
        });
        return findings;
    }

    /** Any cure will do, even one that costs throughput. */
    private static @Nullable Fix fix(Facts facts) {
        for (Move move : List.of(
                Move.ONE_LINK,
                Move.SAME_FRAGMENTS,
                Move.KERNEL_ORDER,
                Move.EQUAL_LATENCIES,
                Move.PUT_NOT_GET,
                Move.MORE_PUTS,
                Move.MORE_SEND_RAILS)) {
            Map<String, String> settings = move.settingsFor(facts.trial());
            if (!settings.isEmpty() && facts.trial().and(settings).isSafe()) {
                return new Fix.Settings(settings);
            }
        }
        return null;
    }
}
