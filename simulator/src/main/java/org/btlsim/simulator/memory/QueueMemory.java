package org.btlsim.simulator.memory;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.units.Size;
import org.jspecify.annotations.Nullable;

/**
 * What openib's receive queues pin, once every peer is connected and every shared queue has grown.
 *
 * @param peers of one process
 * @param ram of one node; null if unknown
 */
public record QueueMemory(
        ReceiveQueues queues,
        long peers,
        int processesPerNode,
        int rails,
        @Nullable Size ram) {
    private static final int MOST_RAILS = 1024;

    public QueueMemory {
        JobSize.withPeers(peers, processesPerNode);
        CheckedBytes.requireWithin("the number of rails", rails, 1, MOST_RAILS);
        Ram.requirePlausible(ram);
    }

    /** The smallest job with that many peers. */
    public JobSize job() {
        return JobSize.withPeers(peers, processesPerNode);
    }

    /** How often one process has this queue on one rail. */
    public long copiesOf(ReceiveQueue queue) {
        return CheckedBytes.product(queues.modulesPerRail(), queue instanceof ReceiveQueue.PerPeer ? peers : 1)
                .bytes();
    }

    /** One queue of one rail, at full size. */
    public Size fullSizeOf(ReceiveQueue queue) {
        return CheckedBytes.product(copiesOf(queue), queue.count(), queue.size());
    }

    /** One queue of one rail, before a shared queue grows. */
    public Size initialSizeOf(ReceiveQueue queue) {
        return queue instanceof ReceiveQueue.Shared shared
                ? CheckedBytes.product(copiesOf(queue), shared.initial(), queue.size())
                : fullSizeOf(queue);
    }

    /** One rail of one process at full size, without credit buffers. */
    public Size full() {
        return sum(this::fullSizeOf);
    }

    public Size initial() {
        return sum(this::initialSizeOf);
    }

    /** The credit buffers of one rail of one process. */
    public Size credits() {
        return sum(queue -> CheckedBytes.product(copiesOf(queue), queue.reserve(), queues.creditSize()));
    }

    /** One rail of one process, with credit buffers. */
    public Size perRail() {
        return CheckedBytes.sum(full(), credits());
    }

    public Size perProcess() {
        return CheckedBytes.product(perRail().bytes(), rails);
    }

    public Size perNode() {
        return CheckedBytes.product(perProcess().bytes(), processesPerNode);
    }

    /** What a node would pin, in bytes, if the job had that many nodes. */
    public double bytesPerNodeAt(int nodes) {
        double otherPeers = (double) new JobSize(nodes, processesPerNode).peers();
        double perModule = 0;
        for (ReceiveQueue queue : queues.queues()) {
            double one = (double) queue.count() * queue.size() + (double) queue.reserve() * queues.creditSize();
            perModule += queue instanceof ReceiveQueue.PerPeer ? one * otherPeers : one;
        }
        return perModule * queues.modulesPerRail() * rails * processesPerNode;
    }

    public Optional<FittingJobs> fit() {
        return Optional.ofNullable(ram).map(known -> FittingJobs.of(known, this::bytesPerNodeAt));
    }

    public List<Finding> findings() {
        List<Finding> findings = new ArrayList<>(QueueRules.check(queues.settings()));
        fit().flatMap(fit -> fit.judge(perNode(), waysToShrink())).ifPresent(findings::add);
        return findings;
    }

    /** Offers shared queues only if they are found to fit. */
    private String waysToShrink() {
        String shared = queues.withSharedQueues();
        List<Setting> settings = new ArrayList<>(queues.settings().winners());
        settings.removeIf(setting -> setting.name().equals(ReceiveQueues.PARAMETER));
        settings.add(Setting.onCommandLine(ReceiveQueues.PARAMETER, shared));
        Configuration changed = new Configuration(queues.settings().release(), settings);
        if (ram != null && QueueRules.check(changed).isEmpty()) {
            Size smaller = new QueueMemory(ReceiveQueues.of(changed), peers, processesPerNode, rails, ram).perNode();
            if (smaller.compareTo(ram) <= 0) {
                return "share the large queues, which then pin " + smaller.toRoundedString() + ": --mca "
                        + ReceiveQueues.PARAMETER + " " + shared;
            }
        }
        return "use S queues with fewer buffers, fewer rails, or fewer processes on a node";
    }

    private Size sum(Function<ReceiveQueue, Size> part) {
        return CheckedBytes.sum(queues.queues().stream().map(part).toArray(Size[]::new));
    }
}
