package org.btlsim.simulator.memory;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.units.Size;
import org.jspecify.annotations.Nullable;

/**
 * What one process pins in the VIADEV design, which gives every peer buffers of its own.
 *
 * @param set the variables that the user set; the others take the default for the job's size
 * @param ram of one node; null if unknown
 */
public record ViadevMemory(
        JobSize job,
        Map<ViadevVariable, Long> set,
        @Nullable Size ram) {
    /** One buffer, with its header. */
    public static final int VBUF_BYTES = 8360;

    public ViadevMemory {
        set = Map.copyOf(set);
        Ram.requirePlausible(ram);
    }

    public long valueOf(ViadevVariable variable) {
        return set.getOrDefault(variable, variable.defaultFor(job.processes()));
    }

    /** Each peer has one ring to write into and one to be written to. */
    public Size rdmaBuffers() {
        return CheckedBytes.product(2, valueOf(ViadevVariable.VIADEV_NUM_RDMA_BUFFERS), VBUF_BYTES, job.peers());
    }

    public Size receiveQueue() {
        return CheckedBytes.product(valueOf(ViadevVariable.VIADEV_RQ_DEPTH), VBUF_BYTES, job.peers());
    }

    /** When every send queue is full. */
    public Size sendQueue() {
        return CheckedBytes.product(valueOf(ViadevVariable.VIADEV_SQ_DEPTH), VBUF_BYTES, job.peers());
    }

    /** The most of the program's own memory that is pinned for large messages. */
    public Size rendezvousCap() {
        return Size.ofBytes(valueOf(ViadevVariable.VIADEV_MAX_RENDEZVOUS));
    }

    public Size buffers() {
        return CheckedBytes.sum(rdmaBuffers(), receiveQueue(), sendQueue());
    }

    public Size worstCase() {
        return CheckedBytes.sum(buffers(), rendezvousCap());
    }

    /** A process's figure, for all processes of a node. */
    public Size perNode(Size perProcess) {
        return CheckedBytes.product(perProcess.bytes(), job.processesPerNode());
    }

    /** A node's worst case in bytes if the job had that many nodes. */
    public double bytesPerNodeAt(int nodes) {
        ViadevMemory other = new ViadevMemory(job.withNodes(nodes), set, null);
        long buffersPerPeer = 2 * other.valueOf(ViadevVariable.VIADEV_NUM_RDMA_BUFFERS)
                + other.valueOf(ViadevVariable.VIADEV_RQ_DEPTH)
                + other.valueOf(ViadevVariable.VIADEV_SQ_DEPTH);
        double buffers = (double) buffersPerPeer * VBUF_BYTES * (double) other.job.peers();
        return job.processesPerNode() * (buffers + (double) rendezvousCap().bytes());
    }

    public Optional<FittingJobs> fit() {
        return Optional.ofNullable(ram).map(known -> FittingJobs.of(known, this::bytesPerNodeAt));
    }

    public List<Finding> findings() {
        String fix = "lower VIADEV_NUM_RDMA_BUFFERS and the queue depths, or run fewer processes on a node";
        return fit().flatMap(fit -> fit.judge(perNode(worstCase()), fix)).stream()
                .toList();
    }
}
