package org.btlsim.cli.memory;

import org.btlsim.simulator.units.Size;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What one node runs and has. */
final class NodeOptions {
    @Option(names = "--procs-per-node", paramLabel = "N", description = "Processes on each node. Default: 1.")
    int processes = 1;

    @Option(
            names = "--ram",
            paramLabel = "SIZE",
            description = "One node's RAM, to find the job size that no longer fits.")
    @Nullable
    Size ram;
}
