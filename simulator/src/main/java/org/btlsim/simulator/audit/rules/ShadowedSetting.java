package org.btlsim.simulator.audit.rules;

import java.util.stream.Stream;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.Layer;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.JobSettings;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.SettingsTrait;

/** Finds a setting that loses where its author would not expect it to. Replacing a default is only noted. */
record ShadowedSetting(@Override RuleId id) implements JobRule {
    @Override
    public Stream<Finding> check(JobSettings job) {
        return OverruledSetting.in(job)
                .filter(pair -> !pair.isByOverrideFile())
                .filter(pair -> !DuplicateOption.clash(pair.loser(), pair.winner(), job.release()))
                .map(pair -> report(pair, job.release()));
    }

    private Finding report(OverruledSetting pair, Release release) {
        Entry loser = pair.loser();
        Layer winning = pair.winner().layer();
        String fix = "remove one of the two";
        if (loser.namespace() == Namespace.UCX
                && !loser.name().equals(pair.winner().name())) {
            String message =
                    pair.sentence() + " UCX prefers the name " + pair.winner().name() + ", wherever it is set.";
            return winning.compareTo(loser.layer()) > 0
                    ? note(loser, message)
                    : warning(loser, message).withAdvice(fix);
        } else if (loser.layer() == Layer.TUNE_FILE
                && winning == Layer.TUNE_FILE
                && release.has(SettingsTrait.PRRTE_LAUNCHER)) {
            String message = loser.name() + " has another value at "
                    + pair.winner().place() + ". mpirun refuses tune files that disagree.";
            return willNotStart(loser, message).withAdvice(fix);
        } else if (pair.isWithinOneFile()) {
            return warning(loser, pair.sentence() + " A repeated name replaces the value, and does not add to it.")
                    .withAdvice(fix);
        } else if (loser.layer() == Layer.TUNE_FILE && winning == Layer.ENVIRONMENT) {
            return warning(loser, pair.sentence() + " The environment beats a tune file, even one named by --tune.")
                    .withAdvice("unset " + pair.winner().setting().variable() + " before the launch");
        } else if (loser.layer() == Layer.LAUNCH_OPTION && winning == Layer.LAUNCH_EXPORT) {
            return warning(loser, pair.sentence() + " -x beats --mca, in either order.")
                    .withAdvice(fix);
        }
        return note(loser, pair.sentence());
    }
}
