package org.btlsim.simulator.ob1.btl;

import org.btlsim.simulator.release.Btl;
import org.btlsim.simulator.release.BtlFlag;
import org.btlsim.simulator.release.BtlKind;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.StripingTrait;
import org.jspecify.annotations.Nullable;

/**
 * A BTL in one process, after its parameters have been read. All of its modules share these values.
 *
 * @param pipelineThreshold {@code min_rdma_pipeline_size}, as raised at start-up
 * @param putPiece {@code rdma_pipeline_frag_size}: a longer put is cut into pieces of this length
 * @param putLimit a longer piece is refused, and goes as send fragments
 * @param hasRdma whether its flags qualify it for the RDMA list
 * @param buffers null but for openib
 */
public record Component(
        Btl btl,
        long exclusivity,
        long flags,
        long eagerLimit,
        long rndvEagerLimit,
        long maxSendSize,
        long pipelineSendLength,
        long pipelineThreshold,
        long putPiece,
        long putLimit,
        boolean hasRdma,
        @Nullable VerbsBuffers buffers) {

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

    public boolean canSend(Release release) {
        return !release.has(StripingTrait.SEPARATE_RDMA_LIST) || has(BtlFlag.SEND) || !hasRdma();
    }
}
