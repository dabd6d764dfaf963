package org.btlsim.simulator.audit;

import java.util.List;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Severity;

/** The result of auditing one job or a folder. */
public interface Audited {
    List<Finding> findings();

    /** Whether anything of that severity, or worse, was found. */
    default boolean failsOn(Severity least) {
        return findings().stream().anyMatch(finding -> finding.severity().compareTo(least) <= 0);
    }
}
