package org.btlsim.simulator.ucx;

import org.btlsim.simulator.mca.UcxConfiguration;
import org.btlsim.simulator.mca.UcxValue;
import org.jspecify.annotations.Nullable;

/**
 * The variables that steer lanes and protocols, as one rank has them.
 *
 * @param rendezvousRails {@value #RNDV_RAILS}
 * @param eagerRails {@value #EAGER_RAILS}
 * @param ratio a lane this many times slower than the fastest is the slowest that is kept
 * @param chunk the fewest bytes that are worth a lane; 0 where the version has no such variable
 * @param threshold the shortest message that a blocking send makes a rendezvous for
 * @param ranksOnHost which share each device's bandwidth
 */
public record UcxOptions(
        boolean newProtocols,
        int rendezvousRails,
        int eagerRails,
        double ratio,
        long chunk,
        long threshold,
        Scheme scheme,
        long ranksOnHost,
        long ranksInJob) {
    public static final String PROTO_ENABLE = "UCX_PROTO_ENABLE";
    public static final String RNDV_RAILS = "UCX_MAX_RNDV_RAILS";
    public static final String EAGER_RAILS = "UCX_MAX_EAGER_RAILS";
    public static final String RATIO = "UCX_MULTI_LANE_MAX_RATIO";
    public static final String CHUNK = "UCX_MIN_RNDV_CHUNK_SIZE";
    public static final String THRESHOLD = "UCX_RNDV_THRESH";
    public static final String BLOCKING_THRESHOLD = "UCX_RNDV_SEND_NBR_THRESH";
    public static final String SCHEME = "UCX_RNDV_SCHEME";
    public static final String TCP_MAX_BW = "UCX_TCP_MAX_BW";
    public static final String PCI_BW = "UCX_IB_PCI_BW";

    /** How a rendezvous may move its data. */
    public enum Scheme {
        AUTO,
        GET,
        PUT,
        AM;

        boolean allowsGet() {
            return this == AUTO || this == GET;
        }
    }

    static UcxOptions of(UcxConfiguration variables, long ranksOnHost, long ranksInJob) {
        return new UcxOptions(
                word(variables, PROTO_ENABLE).equals("y"),
                (int) Math.min(Integer.MAX_VALUE, count(variables, RNDV_RAILS, 0)),
                (int) Math.min(Integer.MAX_VALUE, count(variables, EAGER_RAILS, 0)),
                ((UcxValue.Real) variables.value(RATIO).orElseThrow()).value(),
                count(variables, CHUNK, 0),
                threshold(variables, "inter"),
                switch (word(variables, SCHEME)) {
                    case "get_zcopy" -> Scheme.GET;
                    case "put_zcopy" -> Scheme.PUT;
                    case "am" -> Scheme.AM;
                    default -> Scheme.AUTO;
                },
                Math.max(1, count(variables, "UCX_NUM_PPN", ranksOnHost)),
                count(variables, "UCX_NUM_EPS", ranksInJob));
    }

    /** @param key intra within a host, inter between two */
    static long threshold(UcxConfiguration variables, String key) {
        return setThreshold(variables, key) instanceof UcxValue.Count set
                ? set.value()
                : count(variables, BLOCKING_THRESHOLD, Long.MAX_VALUE);
    }

    /** Whether UCX picks the threshold between hosts by itself, which it does otherwise for sends that do not block. */
    public static boolean picksThreshold(UcxConfiguration variables) {
        return !(setThreshold(variables, "inter") instanceof UcxValue.Count);
    }

    private static @Nullable UcxValue setThreshold(UcxConfiguration variables, String key) {
        UcxValue value = variables.value(THRESHOLD).orElseThrow();
        return value instanceof UcxValue.Keyed keyed ? keyed.parts().get(key) : value;
    }

    static long count(UcxConfiguration variables, String name, long ifAuto) {
        return variables.value(name).orElse(null) instanceof UcxValue.Count count ? count.value() : ifAuto;
    }

    private static String word(UcxConfiguration variables, String name) {
        return ((UcxValue.Word) variables.value(name).orElseThrow()).text();
    }
}
