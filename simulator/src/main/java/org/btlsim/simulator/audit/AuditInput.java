package org.btlsim.simulator.audit;

import java.util.List;
import java.util.Optional;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.mca.setup.SettingsInput;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.scenario.Scenario;
import org.jspecify.annotations.Nullable;

/** The files of an audit: settings, and perhaps hardware. */
public interface AuditInput extends SettingsInput {
    /**
     * The hardware.
     *
     * @param scenario whose top-level settings are among the sources too
     * @param findings on its ports
     */
    record Hardware(Scenario scenario, List<Finding> findings) {}

    /** The release decides which BTL drives an RDMA port; null leaves it open. */
    Optional<Hardware> hardware(@Nullable Release release);
}
