package org.btlsim.simulator.audit.rules;

import java.util.stream.Stream;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.EnvList;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.JobSettings;
import org.btlsim.simulator.release.SettingsTrait;

/** Finds an {@code -x} in a job that has an {@code mca_base_env_list}, wherever that is set. */
record TwoWaysToExport(@Override RuleId id) implements JobRule {
    @Override
    public Stream<Finding> check(JobSettings job) {
        Entry list = job.winner(EnvList.NAME).orElse(null);
        if (list == null
                || job.launch().isBySrun()
                || !job.release().has(SettingsTrait.ENV_LIST)
                || job.release().has(SettingsTrait.PRRTE_LAUNCHER)) {
            return Stream.empty();
        }
        String message = "The mpirun of " + job.release() + " refuses -x together with the " + EnvList.NAME + " at "
                + list.place() + ".";
        return job.launch().options().stream()
                .filter(option -> option.isCertain() && option.word().equals("x"))
                .limit(1)
                .map(export -> Finding.willNotStart(id(), message)
                        .withParameter(export.name())
                        .at(export.place())
                        .withAdvice("pass every variable in one of the two ways"));
    }
}
