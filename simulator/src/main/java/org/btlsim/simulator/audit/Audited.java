package org.btlsim.simulator.audit;

import java.util.List;
import java.util.Optional;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.Severity;

/** The result of auditing one job or a folder. */
public interface Audited {
    List<Finding> findings();

    /** Empty if nothing was judged. */
    Optional<String> firstFile();

    /** Whether anything of that severity, or worse, was found. */
    default boolean failsOn(Severity least) {
        return findings().stream().anyMatch(finding -> finding.severity().compareTo(least) <= 0);
    }
}
