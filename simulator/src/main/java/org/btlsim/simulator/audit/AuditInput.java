package org.btlsim.simulator.audit;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.mca.setup.Source;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.scenario.Scenario;
import org.jspecify.annotations.Nullable;

/** The files of an audit: settings, and perhaps hardware. */
public interface AuditInput {
    /**
     * The hardware.
     *
     * @param scenario whose top-level settings are among the sources too
     * @param findings on its ports
     * @param bonds the bond or bridge of each port that is a member of one
     */
    record Hardware(Scenario scenario, List<Finding> findings, Map<String, String> bonds) {}

    /** Releases differ in the syntax of their files too. */
    List<Source> readAs(Release release);

    /** The release that the files themselves name, as the output of {@code ompi_info} does. */
    Optional<Release> release();

    /** The release decides which BTL drives an RDMA port; null leaves it open. */
    Optional<Hardware> hardware(@Nullable Release release);

    /** The same files with some spans replaced, in memory. What has no text of its own stays as it is. */
    default AuditInput edited(List<Fix.Replacement> replacements) {
        return this;
    }
}
