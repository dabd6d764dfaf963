package org.btlsim.cli.memory;

import org.btlsim.simulator.input.BadInputException;
import picocli.CommandLine.Command;

/** {@code btlsim memory}, which hands over to one of its three calculations. */
@Command(
        name = "memory",
        description = "Work out registered and buffer memory.",
        synopsisSubcommandLabel = "COMMAND",
        subcommands = {MttCommand.class, ViadevCommand.class, QueuesCommand.class},
        footer = {
            "%nExamples:",
            "  btlsim memory mtt --ram 64GiB",
            "  btlsim memory queues --nodes 64 --procs-per-node 16 --ram 64GiB"
        })
public final class MemoryCommand implements Runnable {

    @Override
    public void run() {
        throw new BadInputException("memory needs to be told what to size", "add mtt, viadev or queues");
    }
}
