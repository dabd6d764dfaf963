package org.btlsim.cli.shell;

import java.util.Optional;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.UcxVersion;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --openmpi} and {@code --ucx}. */
public class VersionOptions {
    @Option(
            names = "--openmpi",
            paramLabel = "VERSION",
            description = "The release of Open MPI, such as 5.0, 4.1.4 or r23712.")
    private @Nullable Release release;

    @Option(
            names = "--ucx",
            paramLabel = "VERSION",
            description = "The UCX that Open MPI is built with, from 1.13 to 1.22.")
    private @Nullable UcxVersion ucx;

    public Optional<Release> release() {
        return Optional.ofNullable(release);
    }

    public Optional<UcxVersion> ucx() {
        return Optional.ofNullable(ucx);
    }
}
