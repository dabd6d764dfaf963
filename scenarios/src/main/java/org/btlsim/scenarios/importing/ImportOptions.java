package org.btlsim.scenarios.importing;

import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.UcxVersion;
import org.btlsim.simulator.units.Link;
import org.jspecify.annotations.Nullable;

/**
 * The user's choices for an import.
 *
 * @param release the one that the scenario is for; null to leave it open
 * @param ucx overrides the version in the files
 * @param link stands in for every rate that the files do not give; null to leave those unknown
 * @param rankNode the NUMA node from which distances are taken
 */
public record ImportOptions(
        @Nullable Release release,
        @Nullable UcxVersion ucx,
        @Nullable Link link,
        int rankNode) {}
