package org.btlsim.simulator.striping;

import java.util.ArrayList;
import java.util.List;
import org.btlsim.simulator.units.Size;
import org.jspecify.annotations.Nullable;

/**
 * How one message crosses the rails.
 *
 * @param stripes the first fragment, then those of each division, heaviest first
 */
public record Split(
        Size size,
        Protocol protocol,
        Reason reason,
        List<Stripe> stripes,
        @Nullable Hazard hazard) {
    /** Why it was this protocol. */
    public enum Reason {
        FITS_ONE_FRAGMENT,
        STRIDED,
        /** The sender found no RDMA rail that it may use for the whole buffer. */
        NOT_OFFERED,
        /** The sender offered its buffer, but the receiver found no RDMA rail for the whole of it. */
        NOT_ACCEPTED,
        OFFERED_AND_ACCEPTED,
        RAIL_HAS_GET
    }

    /** The payload that leaves on one of the sender's rails. */
    public long bytesOn(String rail) {
        long bytes = 0;
        for (Stripe stripe : stripes) {
            bytes += stripe.near().name().equals(rail) ? stripe.bytes() : 0;
        }
        return bytes;
    }

    public List<Stripe> stripes(Stripe.Kind kind) {
        List<Stripe> ofKind = new ArrayList<>(stripes.size());
        for (Stripe stripe : stripes) {
            if (stripe.kind() == kind) {
                ofKind.add(stripe);
            }
        }
        return ofKind;
    }
}
