package org.btlsim.simulator.release;

import java.util.List;
import java.util.Locale;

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
        String note,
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

    static Btl ofRow(List<String> cells) {
        long flags = 0;
        for (String flag : cells.get(12).split(",", 0)) {
            flags |= BtlFlag.valueOf(flag).bit();
        }
        return new Btl(
                cells.get(0),
                Long.parseLong(cells.get(1)),
                Long.parseLong(cells.get(2)),
                Long.parseLong(cells.get(3)),
                Detection.valueOf(cells.get(4).toUpperCase(Locale.ROOT).replace('-', '_')),
                cells.get(5).equals("yes"),
                Long.parseLong(cells.get(6)),
                Long.parseLong(cells.get(7)),
                Long.parseLong(cells.get(8)),
                Long.parseLong(cells.get(9)),
                Long.parseLong(cells.get(10)),
                Long.parseLong(cells.get(11)),
                flags,
                Reach.valueOf(cells.get(13).toUpperCase(Locale.ROOT)),
                cells.get(14).equals("yes"),
                cells.get(15),
                cells.get(16));
    }
}
