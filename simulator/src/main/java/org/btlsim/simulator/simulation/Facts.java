package org.btlsim.simulator.simulation;

import java.util.EnumMap;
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
import org.btlsim.simulator.striping.Endpoint;
import org.btlsim.simulator.striping.LongRun;
import org.btlsim.simulator.striping.PmlChoice;
import org.btlsim.simulator.striping.Split;
import org.btlsim.simulator.tuning.Balance;
import org.btlsim.simulator.tuning.Move;
import org.btlsim.simulator.tuning.Trial;
import org.jspecify.annotations.Nullable;

/** What was simulated, for the rules to judge. */
final class Facts {
    private final Trial trial;
    private final List<Split> splits;
    private final Map<Move, List<Trial>> moved = new EnumMap<>(Move.class);
    private @Nullable Trial balanced;

    /** The splits are those to be checked for hazards. */
    Facts(Trial trial, List<Split> splits) {
        this.trial = trial;
        this.splits = splits;
    }

    Trial trial() {
        return trial;
    }

    Connection connection() {
        return trial.connection();
    }

    Scenario scenario() {
        return trial.workload().scenario();
    }

    List<Split> splits() {
        return splits;
    }

    /** Large messages in the long run; empty if their split is not known. */
    Optional<LongRun> large() {
        return trial.large();
    }

    /** Whether the job starts and its BTLs matter, though they may not reach the peer. */
    boolean usesBtls() {
        return connection().pml().outcome() != PmlChoice.Outcome.RIVAL
                && connection().obstacle().isEmpty();
    }

    List<Endpoint> sides() {
        return List.of(connection().sender(), connection().receiver());
    }

    /** The same job with its weights corrected together, as far as settings can. */
    Trial balanced() {
        if (balanced == null) {
            balanced = trial.and(Balance.byLineRate(trial.timing()).inTrueUnits());
        }
        return balanced;
    }

    /** The trial's settings as a fix, if they change something, lose no throughput and bring no hazard. */
    Optional<Fix> asFix(Trial fixed) {
        boolean works = !fixed.settings().isEmpty()
                && fixed.mbps() >= 0.99 * trial.mbps()
                && (fixed.isSafe() || (fixed.connection().carriesMessages() && !trial.isSafe()));
        return works ? Optional.of(new Fix.Settings(fixed.settings())) : Optional.empty();
    }

    /** The first of these moves that helps as the test wants, alone or with the weights corrected too. */
    Optional<Fix> fixBy(Predicate<Trial> cures, Move... moves) {
        for (Move move : moves) {
            for (Trial fixed : moved.computeIfAbsent(move, this::trialsOf)) {
                if (cures.test(fixed) && asFix(fixed).isPresent()) {
                    return asFix(fixed);
                }
            }
        }
        return Optional.empty();
    }

    private List<Trial> trialsOf(Move move) {
        Map<String, String> settings = move.settingsFor(trial);
        if (settings.isEmpty()) {
            return List.of();
        }
        Trial alone = trial.and(settings);
        return List.of(alone, alone.and(Balance.byLineRate(alone.timing()).inTrueUnits()));
    }

    /** A finding placed at the setting that caused it, else at the rail. What a flag gave has no place to point at. */
    static Finding blame(Finding finding, @Nullable Setting setting, @Nullable Rail rail) {
        Place place = setting != null ? setting.place() : rail != null ? rail.place() : null;
        return finding.withRail(rail == null ? null : rail.name())
                .withParameter(setting == null ? null : setting.name())
                .at(place != null && place.hasLine() ? place : null);
    }
}
