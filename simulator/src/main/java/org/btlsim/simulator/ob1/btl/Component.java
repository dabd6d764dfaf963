package org.btlsim.simulator.ob1.btl;

import org.btlsim.simulator.release.Btl;
import org.btlsim.simulator.release.BtlFlag;
import org.btlsim.simulator.release.BtlKind;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.StripingTrait;

/**
 * A BTL in one process, after its parameters have been read. All of its modules share these values.
 *
 * @param pipelineThreshold {@code min_rdma_pipeline_size}, as raised at start-up
 */
public record Component(
        Btl btl,
        long exclusivity,
        long flags,
        long eagerLimit,
        long rndvEagerLimit,
        long maxSendSize,
        long pipelineSendLength,
        long pipelineThreshold) {

    public String name() {
        return btl.name();
    }

    public BtlKind kind() {
        return btl.kind();
    }

    /** The name of one of its parameters. */
    public String parameter(String suffix) {
        return "btl_" + btl.name() + "_" + suffix;
    }

    public boolean has(BtlFlag flag) {
        return flag.isIn(flags);
    }

    public boolean hasRdma() {
        return has(BtlFlag.PUT) || has(BtlFlag.GET);
    }

    public boolean canSend(Release release) {
        return !release.has(StripingTrait.SEPARATE_RDMA_LIST) || has(BtlFlag.SEND) || !hasRdma();
    }
}
