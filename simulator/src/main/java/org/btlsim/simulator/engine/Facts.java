package org.btlsim.simulator.engine;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.striping.Connection;
import org.btlsim.simulator.striping.LongRun;
import org.btlsim.simulator.striping.Split;
import org.btlsim.simulator.tuning.Move;
import org.btlsim.simulator.tuning.Moves;
import org.btlsim.simulator.tuning.Trial;
import org.jspecify.annotations.Nullable;

/** What was simulated, for the rules to judge. */
public final class Facts {
    private final Trial trial;
    private final Moves moves;
    private final List<Split> splits;
    private final Map<Move, List<Trial>> moved = new HashMap<>();
    private @Nullable Trial balanced;

    /** The splits are those to be checked for hazards. */
    public Facts(Trial trial, Moves moves, List<Split> splits) {
        this.moves = moves;
        this.trial = trial;
        this.splits = splits;
    }

    public Trial trial() {
        return trial;
    }

    public Moves moves() {
        return moves;
    }

    public Connection connection() {
        return trial.connection();
    }

    public Scenario scenario() {
        return trial.workload().scenario();
    }

    public List<Split> splits() {
        return splits;
    }

    /** Large messages in the long run; empty if their split is not known. */
    public Optional<LongRun> large() {
        return trial.large();
    }

    /** The same job with its weights corrected together, as far as settings can. */
    public Trial balanced() {
        if (balanced == null) {
            balanced = trial.and(moves.balancing(trial));
        }
        return balanced;
    }

    /** The trial's settings as a fix, if they change something, lose no throughput either way and bring no hazard. */
    public Optional<Fix> asFix(Trial fixed) {
        boolean works = !fixed.settings().isEmpty()
                && fixed.isAsFastAs(trial)
                && (fixed.paysForAllRanks(trial) || !trial.isSafe())
                && (fixed.isSafe() || (fixed.connection().carriesMessages() && !trial.isSafe()));
        return works ? Optional.of(fixed.asFix()) : Optional.empty();
    }

    /** The first of these moves that helps as the test wants, alone or with the weights corrected too; else null. */
    public @Nullable Fix fixBy(Predicate<Trial> cures, Move... candidates) {
        for (Move move : candidates) {
            for (Trial fixed : moved.computeIfAbsent(move, this::trialsOf)) {
                if (cures.test(fixed) && asFix(fixed).isPresent()) {
                    return fixed.asFix();
                }
            }
        }
        return null;
    }

    private List<Trial> trialsOf(Move move) {
        Map<String, String> settings = move.settingsFor(trial);
        if (settings.isEmpty()) {
            return List.of();
        }
        Trial alone = trial.and(settings);
        return alone.sharesEngineWith(trial) ? List.of(alone, alone.and(moves.balancing(alone))) : List.of(alone);
    }

    /** A finding placed at the setting that caused it, else at the rail. What a flag gave has no place to point at. */
    public static Finding blame(Finding finding, @Nullable Setting setting, @Nullable Rail rail) {
        Place place = setting != null ? setting.place() : rail != null ? rail.place() : null;
        return finding.withRail(rail == null ? null : rail.name())
                .withParameter(setting == null ? null : setting.name())
                .at(place != null && place.hasLine() ? place : null);
    }
}
