package org.btlsim.simulator.memory;

import org.btlsim.simulator.text.Numbers;

/** A job with as many processes on each of its nodes. */
public record JobSize(int nodes, int processesPerNode) {
    /** Well above any machine yet built. */
    public static final int MOST_NODES = 10_000_000;

    public static final int MOST_PROCESSES_PER_NODE = 65_536;

    public JobSize {
        CheckedBytes.requireWithin("the number of nodes", nodes, 1, MOST_NODES);
        CheckedBytes.requireWithin("the number of processes per node", processesPerNode, 1, MOST_PROCESSES_PER_NODE);
    }

    /** The smallest job in which a process has that many peers. */
    public static JobSize withPeers(long peers, int processesPerNode) {
        JobSize single = new JobSize(1, processesPerNode);
        CheckedBytes.requireWithin(
                "the number of peers", peers, 0, single.withNodes(MOST_NODES).peers());
        return single.withNodes(1 + (int) ((peers + processesPerNode - 1) / processesPerNode));
    }

    public JobSize withNodes(int count) {
        return new JobSize(count, processesPerNode);
    }

    public long processes() {
        return (long) nodes * processesPerNode;
    }

    /** The processes on other nodes. Those on a process's own node are reached through shared memory. */
    public long peers() {
        return processes() - processesPerNode;
    }

    @Override
    public String toString() {
        return Numbers.count(nodes, "node") + " of " + Numbers.count(processesPerNode, "process");
    }
}
