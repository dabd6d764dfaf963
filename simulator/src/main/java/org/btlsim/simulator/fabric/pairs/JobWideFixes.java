package org.btlsim.simulator.fabric.pairs;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.striping.LongRun;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.timing.Capacity;
import org.btlsim.simulator.tuning.Trial;
import org.btlsim.simulator.tuning.Workload;
import org.jspecify.annotations.Nullable;

/** A setting holds for the whole job, so one that cures a pair is a fix only if it harms no other. */
final class JobWideFixes {
    /** As for weight-mismatch: a loss of up to 5% is no harm. */
    private static final double GOOD_ENOUGH = 0.95;

    /** With these, the trials take about as long as the rest of the review, however many fixes there are. */
    private static final int TRIALS_AT_LEAST = 5_000;

    private static final int TRIALS_PER_KIND = 3;

    /** One for each kind of pair, the commonest first. */
    private final List<ClassPair> kinds;

    private final Map<Fix.Settings, Optional<String>> objections = new HashMap<>();
    private int trialsLeft;

    JobWideFixes(List<ClassPair> pairs) {
        Map<Peering, ClassPair> byPeering = new LinkedHashMap<>();
        pairs.stream()
                .sorted(Comparator.comparingLong(ClassPair::hostPairs).reversed())
                .forEach(pair -> byPeering.putIfAbsent(pair.peering(), pair));
        this.kinds = List.copyOf(byPeering.values());
        this.trialsLeft = TRIALS_AT_LEAST + TRIALS_PER_KIND * kinds.size();
    }

    /** The finding as it is, or with the reason against its settings in place of them. */
    Finding vetted(Finding finding) {
        if (kinds.size() < 2 || !(finding.cure().orElse(null) instanceof Fix.Settings fix)) {
            return finding;
        }
        return objections
                .computeIfAbsent(fix, this::objection)
                .map(objection ->
                        finding.withMessage(finding.message() + " " + objection).withFix(null))
                .orElse(finding);
    }

    private Optional<String> objection(Fix.Settings fix) {
        Map<String, String> settings = fix.all();
        String cure = "Setting " + String.join(" and ", settings.keySet()) + " would cure such a pair, but ";
        for (ClassPair pair : kinds) {
            if (trialsLeft-- <= 0) {
                return Optional.of(cure + "the fabric has too many kinds of pair to try that on all.");
            }
            String harm = harm(pair.peering().workload(), settings);
            if (harm != null) {
                return Optional.of(
                        cure + "a setting holds for the whole job, and this would " + harm + " " + between(pair) + ".");
            }
        }
        return Optional.empty();
    }

    private static @Nullable String harm(Workload workload, Map<String, String> settings) {
        Trial before = workload.tryWith(Map.of());
        Trial after = before.and(settings);
        if (!before.connection().carriesMessages()) {
            return null;
        }
        if (!after.connection().carriesMessages()) {
            return "leave no path";
        }
        if (before.throughput().isEmpty() || after.throughput().isEmpty() || !before.isSafe()) {
            return null;
        }
        if (!after.isSafe()) {
            return "risk a hang or a crash";
        }
        double kept = Math.min(after.mbps() / before.mbps(), streamMbps(after) / streamMbps(before));
        return kept < GOOD_ENOUGH ? "cost " + Numbers.wholePercent(1 - kept) + " of the throughput" : null;
    }

    /** With many messages in flight, when rails that take turns all count. The busiest rail sets the pace. */
    private static double streamMbps(Trial trial) {
        Capacity capacity = trial.timing().capacity().orElseThrow();
        LongRun run = LongRun.of(
                trial.connection(), trial.workload().large(), trial.workload().datatype());
        return capacity.wires().stream()
                .mapToDouble(wire -> capacity.lineRateOf(wire).toMbps()
                        / run.share(wire.near().name()))
                .min()
                .orElseThrow();
    }

    private static String between(ClassPair pair) {
        return pair.sender() == pair.receiver()
                ? "within class " + pair.sender().label()
                : "from class " + pair.sender().label() + " to "
                        + pair.receiver().label();
    }
}
