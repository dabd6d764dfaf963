package org.btlsim.simulator.audit.rules;

import java.util.stream.Stream;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.setup.JobSettings;
import org.btlsim.simulator.startup.SideEffect;

/** Finds settings that do more or other than their names say. */
record SideEffects(@Override RuleId id) implements JobRule {
    @Override
    public Stream<Finding> check(JobSettings job) {
        Transports transports = new Transports(job);
        if (transports.bypass().isPresent()) {
            return Stream.empty();
        }
        return SideEffect.in(job.configuration(), job.tunedBtls().filter(btl -> transports.allows(btl.name()))).stream()
                .flatMap(effect -> job.resolvedWinner(effect.setting().name()).stream()
                        .map(entry -> note(entry, effect.text()).withFix(effect.cure())));
    }
}
