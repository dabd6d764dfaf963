package org.btlsim.cli.memory;

import java.util.ArrayList;
import java.util.List;
import org.btlsim.cli.shell.OutputOptions;
import org.btlsim.cli.shell.Terminal;
import org.btlsim.reports.memory.ViadevReport;
import org.btlsim.simulator.memory.JobSize;
import org.btlsim.simulator.memory.ViadevMemory;
import org.btlsim.simulator.memory.ViadevVariable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "viadev",
        description = "The buffers of the VIADEV design (MVAPICH 1 and its ports).",
        footer = {"%nExample:", "  btlsim memory viadev --nodes 16 --procs-per-node 2 --ram 4GiB"})
final class ViadevCommand implements Runnable {
    @Option(names = "--nodes", paramLabel = "N", required = true, description = "Nodes in the job.")
    private int nodes;

    @Mixin
    private NodeOptions node;

    @Option(
            names = "--set",
            paramLabel = "NAME=VALUE",
            description =
                    "Set VIADEV_NUM_RDMA_BUFFERS, VIADEV_RQ_DEPTH, VIADEV_SQ_DEPTH or VIADEV_MAX_RENDEZVOUS. Repeatable.")
    private List<String> assignments = new ArrayList<>();

    @Mixin
    private final OutputOptions output;

    ViadevCommand(Terminal terminal) {
        output = OutputOptions.usual(terminal);
    }

    @Override
    public void run() {
        JobSize job = new JobSize(nodes, node.processes);
        output.write(ViadevReport.of(new ViadevMemory(job, ViadevVariable.parse(assignments), node.ram)));
    }
}
