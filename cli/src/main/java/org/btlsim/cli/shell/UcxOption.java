package org.btlsim.cli.shell;

import java.util.Optional;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.release.UcxVersion;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --ucx}. */
public final class UcxOption {
    @Option(
            names = "--ucx",
            paramLabel = "VERSION",
            description = "The UCX that Open MPI is built with, from 1.13 to 1.22.")
    private @Nullable String version;

    public Optional<UcxVersion> version() {
        try {
            return version == null ? Optional.empty() : Optional.of(UcxVersion.parse(version));
        } catch (BadInputException e) {
            throw e.at(Place.of("--ucx"));
        }
    }
}
