package org.btlsim.simulator.mca.setup;

import java.util.List;
import java.util.Optional;
import org.btlsim.simulator.release.Release;

/** Files that can be read as any release would read them, since releases differ in their syntax too. */
public interface SettingsInput {
    List<Source> readAs(Release release);

    /** The release that the files themselves name, as the output of {@code ompi_info} does. */
    Optional<Release> release();
}
