package org.btlsim.simulator.ucx;

import java.util.List;
import org.btlsim.simulator.striping.Protocol;

/**
 * How UCX moves one message.
 *
 * @param offered the lanes that the protocol could have used: the receiver's for a get, else the sender's
 * @param tooSlow those of them that it dropped by {@code UCX_MULTI_LANE_MAX_RATIO}
 * @param pieces one for each lane that it chose, in the order of their turns; a short message leaves some empty
 */
public record UcxSend(
        Protocol protocol, Cause cause, List<UcxLane> offered, List<UcxLane> tooSlow, List<Piece> pieces) {
    /** Why it was this protocol. */
    public enum Cause {
        BELOW_THRESHOLD,
        /** No way to send a rendezvous is left. */
        NO_RENDEZVOUS,
        RECEIVER_GETS,
        /** The scheme or the transports allow no get. */
        CANNOT_GET,
        /** The receiver could get, but reckons a put cheaper. */
        GET_DECLINED,
        STRIDED,
        NO_BULK_LANE,
        COPY_IS_CHEAPER
    }

    /** The bytes of a message that take one lane. */
    public record Piece(UcxLane lane, long bytes, long fragments) {}

    /** Whether the lanes are the receiver's, so that their far ends are the sender's rails. */
    public boolean isByReceiver() {
        return protocol == Protocol.RGET;
    }
}
