package org.btlsim.simulator.audit.rules;

import java.util.stream.Stream;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.mca.setup.JobSettings;
import org.btlsim.simulator.release.BtlKind;
import org.btlsim.simulator.startup.DefaultPinning;

/** Finds a setting that keeps openib or mx from turning {@code mpi_leave_pinned} on, though it does not say so. */
record PinningLost(@Override RuleId id) implements JobRule {
    @Override
    public Stream<Finding> check(JobSettings job) {
        Configuration settings = job.configuration();
        Transports transports = new Transports(job);
        if (!DefaultPinning.applies(settings) || transports.bypass().isPresent()) {
            return Stream.empty();
        }
        return job.release().btls().stream()
                .filter(btl -> btl.kind().pinning() != BtlKind.Pinning.NO && transports.allows(btl.name()))
                .flatMap(btl -> DefaultPinning.blocker(btl.kind().pinning(), settings).stream())
                .limit(1)
                .flatMap(blocker -> job.resolvedWinner(blocker.name()).stream()
                        .flatMap(entry -> DefaultPinning.surprise(blocker, settings).stream()
                                .map(why -> warning(entry, DefaultPinning.describe(why))
                                        .withFix(new Fix.Settings(DefaultPinning.cure(blocker))))));
    }
}
