package org.btlsim.simulator.release;

import org.btlsim.simulator.text.Bundled;

/**
 * One BTL component of one release, as it is when nothing is set or detected.
 *
 * @param bandwidth {@code btl_bandwidth} as coded, whatever unit its author had in mind
 * @param honoursBandwidth whether a bandwidth that the user sets survives start-up
 * @param minRdmaPipelineSize as coded; start-up raises it to the eager limit plus the pipeline's send length
 * @param source the tag and files that the figures come from
 */
public record Btl(
        String name,
        long exclusivity,
        long bandwidth,
        long latency,
        Detection detection,
        boolean honoursBandwidth,
        long eagerLimit,
        long rndvEagerLimit,
        long maxSendSize,
        long pipelineSendLength,
        long pipelineFragSize,
        long minRdmaPipelineSize,
        long flags,
        Reach reach,
        boolean needsRegistration,
        String source) {

    /** Whether the BTL asks the hardware for its bandwidth. */
    public enum Detection {
        FIXED,
        DETECTED,
        DETECTED_UNLESS_SET
    }

    /** The farthest peer that the BTL can talk to. */
    public enum Reach {
        SELF,
        NODE,
        NETWORK
    }

    static Btl of(Bundled.TableRow row) {
        long flags = 0;
        for (String flag : row.text("flags").split(",", 0)) {
            flags |= BtlFlag.valueOf(flag).bit();
        }
        return new Btl(
                row.text("btl"),
                row.number("exclusivity"),
                row.number("bandwidth"),
                row.number("latency"),
                row.choice("bandwidth_source", Detection.class),
                row.isYes("mca_bandwidth_honoured"),
                row.number("eager_limit"),
                row.number("rndv_eager_limit"),
                row.number("max_send_size"),
                row.number("rdma_pipeline_send_length"),
                row.number("rdma_pipeline_frag_size"),
                row.number("min_rdma_pipeline_size"),
                flags,
                row.choice("reach", Reach.class),
                row.isYes("needs_registration"),
                row.text("source"));
    }

    /** Written out, since linking a record's own version slows a short run. */
    @Override
    public int hashCode() {
        return name.hashCode();
    }

    /** How it works, in this and every other release. */
    public BtlKind kind() {
        return BtlKind.of(name);
    }
}
