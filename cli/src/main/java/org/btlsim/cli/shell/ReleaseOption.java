package org.btlsim.cli.shell;

import java.util.Optional;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.release.Release;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --openmpi}. */
public final class ReleaseOption {
    @Option(
            names = "--openmpi",
            paramLabel = "VERSION",
            description = "The release of Open MPI, such as 5.0, 4.1.4 or r23712.")
    private @Nullable String version;

    public Optional<Release> release() {
        try {
            return version == null ? Optional.empty() : Optional.of(Release.parse(version));
        } catch (BadInputException e) {
            throw e.at(Place.of("--openmpi"));
        }
    }
}
