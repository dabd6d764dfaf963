package org.btlsim.simulator.audit.rules;

import java.util.stream.Stream;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.mca.setup.JobSettings;
import org.btlsim.simulator.release.StripingTrait;

/** Finds {@code btl_tcp_links} in a release where it opens no further connection. */
record LinksWithoutEffect(@Override RuleId id) implements JobRule {
    private static final String LINKS = "btl_tcp_links";

    @Override
    public Stream<Finding> check(JobSettings job) {
        if (job.release().has(StripingTrait.TCP_LINKS_CONNECT)
                || job.configuration().number(LINKS).orElse(1) <= 1) {
            return Stream.empty();
        }
        String message = LINKS + " adds no connections in Open MPI " + job.release()
                + ". On a host with several interfaces it gives all but the first the wrong weight.";
        return job.winner(LINKS).stream().map(entry -> note(entry, message).withFix(Edits.value(entry, "1")));
    }
}
