package org.btlsim.simulator.audit;

import java.util.List;
import java.util.Set;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.UcxVersion;
import org.btlsim.simulator.scenario.HostMemory;
import org.jspecify.annotations.Nullable;

/**
 * What to audit for.
 *
 * @param release null to take it from the files, or else to assume one
 * @param upgrade a release to compare with
 * @param ucx null to take it from the files, or else to assume one
 * @param settings on top of those in the files
 * @param ignoredRules the names of rules to switch off
 * @param memory fills in for, and wins over, what a scenario says of its hosts
 */
public record AuditOptions(
        @Nullable Release release,
        @Nullable Release upgrade,
        @Nullable UcxVersion ucx,
        List<Setting> settings,
        Set<String> ignoredRules,
        HostMemory memory) {
    public static final AuditOptions DEFAULT =
            new AuditOptions(null, null, null, List.of(), Set.of(), HostMemory.UNKNOWN);

    AuditOptions withSettings(List<Setting> others) {
        return new AuditOptions(release, upgrade, ucx, others, ignoredRules, memory);
    }

    /** For that release alone, with no upgrade. */
    public AuditOptions withRelease(Release other) {
        return new AuditOptions(other, null, ucx, settings, ignoredRules, memory);
    }
}
