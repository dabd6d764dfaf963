package org.btlsim.simulator.ob1;

import java.util.List;
import org.btlsim.simulator.striping.Hazard;
import org.btlsim.simulator.striping.Protocol;
import org.btlsim.simulator.striping.Split;
import org.btlsim.simulator.striping.Stripe;
import org.btlsim.simulator.units.Size;
import org.jspecify.annotations.Nullable;

/**
 * How ob1 sends one message, and why.
 *
 * @param stripes the first fragment, then those of each division, heaviest first
 * @param chosen for each stripe, the list entry that was given its bytes: the receiver's for a put, else the sender's
 */
public record Ob1Split(
        Size size,
        Protocol protocol,
        Reason reason,
        List<Stripe> stripes,
        List<Weighted> chosen,
        @Nullable Hazard hazard)
        implements Split {
    /** Of a rendezvous and of each send fragment. */
    static final int HEADER_BYTES = 32;

    static final int MATCH_HEADER_BYTES = 14;

    /** Why it was this protocol. */
    public enum Reason {
        FITS_ONE_FRAGMENT,
        STRIDED,
        /** The sender found no RDMA rail that it may use for the whole buffer. */
        NOT_OFFERED,
        /** The sender offered its buffer, but the receiver found no RDMA rail for the whole of it. */
        NOT_ACCEPTED,
        OFFERED_AND_ACCEPTED,
        /** As accepted, but pieces longer than the sender's put limit go as send fragments. */
        PUTS_TOO_LONG,
        RAIL_HAS_GET
    }

    @Override
    public int headerBytes() {
        return protocol == Protocol.EAGER ? MATCH_HEADER_BYTES : HEADER_BYTES;
    }
}
