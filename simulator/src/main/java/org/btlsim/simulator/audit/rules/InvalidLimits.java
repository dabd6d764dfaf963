package org.btlsim.simulator.audit.rules;

import java.util.stream.Stream;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.McaNames;
import org.btlsim.simulator.mca.setup.Entry;
import org.btlsim.simulator.mca.setup.JobSettings;
import org.btlsim.simulator.release.Btl;
import org.btlsim.simulator.release.BtlFlag;
import org.btlsim.simulator.release.BtlKind;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.StripingTrait;

/** Finds an eager limit that cannot hold ob1's header, and TCP without links. */
record InvalidLimits(@Override RuleId id) implements JobRule {
    private static final String LINKS = "btl_tcp_links";

    @Override
    public Stream<Finding> check(JobSettings job) {
        // A value that is low only because it is misread has that finding instead.
        return job.winners()
                .filter(entry -> isTooLow(entry, job)
                        && Misreading.of(entry, job.release()).isEmpty())
                .map(entry -> new Transports(job).unlessLeftOut(btlOf(entry), report(entry, job.release())));
    }

    static boolean isTooLow(Entry entry, JobSettings job) {
        boolean isEagerLimit = entry.name().equals("btl_" + btlOf(entry) + "_eager_limit");
        if (!(isEagerLimit || entry.name().equals(LINKS))
                || new Transports(job).bypass().isPresent()) {
            return false;
        }
        int header = job.release().has(StripingTrait.CHECKS_EAGER_LIMIT)
                ? job.release().headerBytes()
                : 0;
        long least = isEagerLimit ? header : 1;
        long value = job.configuration().number(entry.name()).orElse(least);
        return value >= 0 && value < least && (!isEagerLimit || sendsWithOwnLimit(btlOf(entry), job));
    }

    /** uct replaces the limit by that of its transport, and usnic works one out if it is 0. */
    private static boolean sendsWithOwnLimit(String btl, JobSettings job) {
        long usual = job.release().btl(btl).map(Btl::flags).orElse(0L);
        return new Transports(job).allows(btl)
                && BtlFlag.SEND.isIn(
                        job.configuration().number("btl_" + btl + "_flags").orElse(usual))
                && BtlKind.of(btl).limits() != BtlKind.Limits.FROM_TRANSPORT
                && BtlKind.of(btl).limits() != BtlKind.Limits.BY_DEVICE_COUNT;
    }

    private static String btlOf(Entry entry) {
        return McaNames.component("btl", entry.name()).orElse("");
    }

    private Finding report(Entry entry, Release release) {
        if (entry.name().equals(LINKS)) {
            return willNotStart(entry, "With 0 links tcp opens no connection, so no peer can be reached.")
                    .withFix(Edits.value(entry, "1"));
        }
        String message = "An eager limit must hold ob1's header, which has " + release.headerBytes()
                + " bytes in Open MPI " + release + ". MPI_Init fails.";
        return willNotStart(entry, message).withFix(Edits.guess(entry, Integer.toString(release.headerBytes())));
    }
}
