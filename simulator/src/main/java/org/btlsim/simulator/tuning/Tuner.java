package org.btlsim.simulator.tuning;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.btlsim.simulator.timing.Capacity;
import org.btlsim.simulator.timing.Wire;
import org.jspecify.annotations.Nullable;

/**
 * Searches for the fewest settings that bring large messages closest to the rails' capacity. It tries every combination
 * of the moves that apply, and keeps only those that are safe, do not slow short messages, and do not cost a host's
 * ranks together more than they gain for one pair. Rails for management or storage are left out first, whatever that costs.
 */
public final class Tuner {
    /** A further setting has to gain more than this. */
    private static final double WORTH_A_SETTING = 1.01;

    private static final double SMALL_MESSAGE_SLACK = 1.02;

    /** Wrong weights can put short messages on a quicker rail by accident. So small a gain is not worth a setting. */
    private static final double SLACK_FOR_RIGHT_WEIGHTS = 1.1;

    /** Below this part of the capacity, it is worth asking whether some rail does more harm than good. */
    private static final double NEARLY_FULL = 0.95;

    /** Of more rails only the slowest are tried out of use, since each costs a whole search. */
    private static final int MOST_DROPS = 4;

    private record Candidate(Trial trial, Map<String, String> purposes) {
        Candidate and(Map<String, String> settings, String purpose) {
            Map<String, String> all = new HashMap<>(purposes);
            settings.keySet().forEach(name -> all.put(name, purpose));
            return new Candidate(trial.and(settings), all);
        }
    }

    private final Moves moves;
    private final Goal goal;
    private final Trial before;

    /** The job as it is, but for reserved rails. */
    private final Candidate unchanged;

    private final Trial balanced;

    private final List<Candidate> candidates = new ArrayList<>();

    private Tuner(Trial before, Moves moves, Goal goal) {
        this.goal = goal;
        this.moves = moves;
        this.before = before;
        Trial allowed = before.withoutReservedRails(moves);
        Map<String, String> purposes = new HashMap<>();
        before.settings().keySet().forEach(name -> purposes.put(name, "lets the intended PML carry the job"));
        allowed.settings()
                .keySet()
                .forEach(name -> purposes.putIfAbsent(name, "keeps MPI off the rails for management and storage"));
        this.unchanged = new Candidate(allowed, purposes);
        this.balanced = allowed.and(moves.balancing(allowed));
    }

    /**
     * Any settings that the trial has already are those that its engine needs to start.
     *
     * @param mix the messages of an application, to be sped up at any cost to other sizes; null for large messages
     */
    public static Recommendation advise(Trial before, Moves moves, @Nullable Mix mix) {
        return new Tuner(before, moves, mix == null ? new Goal() : new MixGoal(mix)).search();
    }

    private Recommendation search() {
        Candidate start = before.connection().carriesMessages() ? start() : unchanged;
        Optional<Capacity> capacity = start.trial().timing().capacity();
        if (start.trial().throughput().isEmpty() || capacity.isEmpty()) {
            // Ending a hang needs no rates.
            Candidate kept =
                    !before.connection().deadEnds().isEmpty() && start.trial().isSafe() ? start : unchanged;
            return new Recommendation(kept.trial(), kept.purposes(), 0);
        }
        combine(start, 0);
        Candidate best = best();
        if (goal instanceof MixGoal
                || best.trial().mbps() < NEARLY_FULL * capacity.get().total().toMbps()) {
            tryDropping(start, capacity.get().wires());
            best = best();
        }
        Trial after = pruned(best.trial());
        Map<String, String> purposes = new HashMap<>(best.purposes());
        purposes.keySet().retainAll(after.settings().keySet());
        return new Recommendation(after, purposes, candidates.size());
    }

    /** Pruning undoes those of the first moves that were needless. */
    private Candidate start() {
        Candidate start = unchanged;
        for (Move move : moves.first(unchanged.trial())) {
            start = start.and(move.settingsFor(start.trial()), move.purpose());
        }
        if (!start.equals(unchanged)) {
            candidates.add(unchanged);
        }
        return start;
    }

    /** Each move is worked out on top of those before it, so later ones can mend what earlier ones cause. */
    private void combine(Candidate base, int firstMove) {
        candidates.add(base);
        if (!base.trial().connection().carriesMessages() || !base.trial().sharesEngineWith(unchanged.trial())) {
            return;
        }
        List<Move> all = goal.moves(moves);
        for (int i = firstMove; i < all.size(); i++) {
            Map<String, String> settings = all.get(i).settingsFor(base.trial());
            // Two moves on one parameter are alternatives.
            if (!settings.isEmpty()
                    && Collections.disjoint(settings.keySet(), base.purposes().keySet())) {
                combine(base.and(settings, all.get(i).purpose()), i + 1);
            }
        }
    }

    private void tryDropping(Candidate start, List<Wire> wires) {
        if (wires.size() > 1) {
            wires.stream()
                    .sorted(Comparator.comparing(Wire::payloadRate))
                    .limit(MOST_DROPS)
                    .map(Wire::near)
                    .forEach(rail -> combine(
                            start.and(
                                    moves.dropping(start.trial(), rail),
                                    "leaves out " + rail.name() + ", which slows the other rails more than it adds"),
                            0));
        }
    }

    private Candidate best() {
        double fastest = candidates.stream()
                .map(Candidate::trial)
                .sorted(Comparator.comparingDouble(goal::speed).reversed())
                .filter(this::isAcceptable)
                .findFirst()
                .map(goal::speed)
                .orElse(Double.POSITIVE_INFINITY);
        return candidates.stream()
                .filter(candidate -> goal.speed(candidate.trial()) * WORTH_A_SETTING >= fastest)
                .sorted(Comparator.comparingInt((Candidate candidate) -> flaws(candidate.trial()))
                        .thenComparingInt(
                                candidate -> candidate.trial().settings().size()))
                .filter(candidate -> isAcceptable(candidate.trial()))
                .findFirst()
                .orElse(unchanged);
    }

    /** A job that may hang as it is can be cured at any cost. */
    private boolean isAcceptable(Trial trial) {
        return trial.throughput().isPresent()
                && trial.sharesEngineWith(unchanged.trial())
                && trial.isSafe()
                && trial.reservedRailsInUse().size()
                        <= unchanged.trial().reservedRailsInUse().size()
                && goal.paysForAllRanks(trial, plainestSafe())
                && ((goal.isAsFast(trial, unchanged.trial()) && keepsShortMessages(trial))
                        || !unchanged.trial().isSafe());
    }

    private boolean keepsShortMessages(Trial trial) {
        return trial.keepsUpWith(unchanged.trial(), SMALL_MESSAGE_SLACK)
                || (balanced.throughput().isPresent()
                        && trial.keepsUpWith(balanced, SMALL_MESSAGE_SLACK)
                        && trial.keepsUpWith(unchanged.trial(), SLACK_FOR_RIGHT_WEIGHTS));
    }

    /** The job as it is or, if that may hang, the cure with the fewest settings. */
    private Trial plainestSafe() {
        return unchanged.trial().isSafe()
                ? unchanged.trial()
                : candidates.stream()
                        .map(Candidate::trial)
                        .sorted(Comparator.comparingInt(
                                trial -> trial.settings().size()))
                        .filter(Trial::isSafe)
                        .findFirst()
                        .orElse(unchanged.trial());
    }

    private int flaws(Trial trial) {
        return trial.sharesEngineWith(unchanged.trial()) ? moves.flaws(trial) : 0;
    }

    /** Takes out each setting that makes no difference, such as one that the release ignores. */
    private Trial pruned(Trial chosen) {
        Trial kept = chosen;
        for (String name : chosen.settings().keySet()) {
            Map<String, String> fewer = new LinkedHashMap<>(kept.settings());
            fewer.remove(name);
            Trial without = chosen.workload().tryWith(fewer);
            if (goal.speed(without) * WORTH_A_SETTING >= goal.speed(chosen)
                    && flaws(without) <= flaws(chosen)
                    && isAcceptable(without)) {
                kept = without;
            }
        }
        return kept;
    }
}
