package org.btlsim.simulator.ucx.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.btlsim.simulator.engine.Facts;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.release.UcxVersion;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.tuning.Move;
import org.btlsim.simulator.tuning.Trial;
import org.btlsim.simulator.tuning.Workload;
import org.btlsim.simulator.ucx.moves.UcxMove;

/** Finds the variables that end a fault. One move often needs others to pay off. */
final class Cures {
    /** A fault that costs less than this is not worth a finding. */
    private static final double WORTH_A_FINDING = 1.05;

    private Cures() {}

    /** The fastest trial that cures and clearly gains, with the fewest settings of those that are as fast. */
    static Optional<Trial> best(Facts facts, Predicate<Trial> cures, Move... moves) {
        return best(facts, facts.trial(), cures, moves);
    }

    /** The same, starting from another trial than the job's own. Every combination of the moves is tried. */
    private static Optional<Trial> best(Facts facts, Trial start, Predicate<Trial> cures, Move... moves) {
        List<Trial> trials = new ArrayList<>(List.of(start));
        for (Move move : moves) {
            for (Trial base : List.copyOf(trials)) {
                Map<String, String> settings = move.settingsFor(base);
                if (!settings.isEmpty()) {
                    trials.add(base.and(settings));
                }
            }
        }
        Trial before = facts.trial();
        trials.removeIf(trial -> trial.mbps() <= WORTH_A_FINDING * before.mbps()
                || !trial.sharesEngineWith(before)
                || !cures.test(trial)
                || !trial.isAsFastAs(before)
                || !trial.isSafe());
        double fastest = trials.stream().mapToDouble(Trial::mbps).max().orElse(0);
        return trials.stream()
                .filter(trial -> trial.mbps() >= 0.99 * fastest)
                .min(Comparator.comparingInt(trial -> trial.settings().size()));
    }

    /** The job under the first later UCX that cures it. */
    static Optional<Trial> byUpgrade(Facts facts, Predicate<Trial> cures) {
        Workload job = facts.trial().workload();
        return UcxVersion.all().stream()
                .filter(version -> version.minor() > job.scenario().ucxVersion().minor())
                .map(version ->
                        new Workload(job.scenario().withUcx(version), job.datatype(), job.large(), job.connect()))
                .flatMap(later -> best(facts, later.tryWith(Map.of()), cures, UcxMove.FORCE_GET).stream())
                .findFirst();
    }

    static Fix asUpgrade(Trial upgraded) {
        return new Fix.Advice("use UCX " + upgraded.workload().scenario().ucxVersion()
                + (upgraded.settings().isEmpty()
                        ? " or later"
                        : ", and " + upgraded.asFix().text()));
    }

    /** Such as "large messages would go 2 times as fast", without a full stop. */
    static String gain(Facts facts, Trial cured) {
        double factor = cured.mbps() / facts.trial().mbps();
        return "large messages would go "
                + (factor < 1.95
                        ? Numbers.wholePercent(factor - 1) + " faster"
                        : Numbers.upTo(1, factor) + " times as fast");
    }
}
