package org.btlsim.cli.memory;

import java.util.List;
import org.btlsim.cli.shell.OutputOptions;
import org.btlsim.cli.shell.Terminal;
import org.btlsim.reports.memory.QueuesReport;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.mca.Layer;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.memory.JobSize;
import org.btlsim.simulator.memory.QueueMemory;
import org.btlsim.simulator.memory.ReceiveQueues;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "queues",
        description = "Check openib's receive queues, and size them per rail, process and node.",
        footer = {"%nExample:", "  btlsim memory queues --spec P,65536,256 --nodes 64 --ram 64GiB"})
final class QueuesCommand implements Runnable {
    private static final int SMALLEST_JOB = 2;

    @Option(
            names = "--spec",
            paramLabel = "QUEUES",
            description = "A value of btl_openib_receive_queues. Default: the release's.")
    private @Nullable String spec;

    @Option(names = "--nodes", paramLabel = "N", description = "Nodes in the job. Default: 2.")
    private @Nullable Integer nodes;

    @Option(
            names = "--peers",
            paramLabel = "N",
            description = "In place of --nodes: how many processes on other nodes each process talks to.")
    private @Nullable Long peers;

    @Option(names = "--rails", paramLabel = "N", description = "openib ports in use on each node. Default: 1.")
    private int rails = 1;

    @Mixin
    private NodeOptions node;

    @Mixin
    private OpenibOptions openib;

    @Mixin
    private final OutputOptions output;

    QueuesCommand(Terminal terminal) {
        output = OutputOptions.usual(terminal);
    }

    @Override
    public void run() {
        List<Setting> given = spec == null
                ? List.of()
                : List.of(new Setting(ReceiveQueues.PARAMETER, spec, Layer.COMMAND_LINE, Place.of("--spec")));
        ReceiveQueues queues = ReceiveQueues.of(openib.configuration(given));
        output.write(QueuesReport.of(new QueueMemory(queues, peers(), node.processes, rails, node.ram)));
    }

    private long peers() {
        if (peers != null && nodes != null) {
            throw new BadInputException("both --peers and --nodes give the job's size", "use one of them");
        }
        return peers == null ? new JobSize(nodes == null ? SMALLEST_JOB : nodes, node.processes).peers() : peers;
    }
}
