package org.btlsim.simulator.audit.rules;

import java.util.stream.Stream;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.setup.JobSettings;

/** Finds a setting that the administrator's override file overrules. */
record OverrideIgnored(@Override RuleId id) implements JobRule {
    @Override
    public Stream<Finding> check(JobSettings job) {
        return OverruledSetting.in(job)
                .filter(OverruledSetting::isByOverrideFile)
                .map(pair -> warning(
                                pair.loser(),
                                pair.sentence()
                                        + " Nothing beats the override file: Open MPI warns and keeps its value.")
                        .withAdvice("remove it, or ask for a change to "
                                + pair.winner().place().file()));
    }
}
