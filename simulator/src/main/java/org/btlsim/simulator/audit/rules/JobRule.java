package org.btlsim.simulator.audit.rules;

import java.util.stream.Stream;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.mca.setup.JobSettings;
import org.btlsim.simulator.mca.setup.Setup;

/** A rule that judges each launch on its own, on its final values. */
interface JobRule extends SettingsRule {
    Stream<Finding> check(JobSettings job);

    @Override
    default Stream<Finding> check(Setup setup) {
        return setup.jobs().stream().flatMap(this::check);
    }
}
