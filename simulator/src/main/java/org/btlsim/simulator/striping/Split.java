package org.btlsim.simulator.striping;

import java.util.List;
import org.btlsim.simulator.units.Size;
import org.jspecify.annotations.Nullable;

/** How one message crosses the rails. An engine's own kind also keeps why, for its steps. */
public interface Split {
    Size size();

    Protocol protocol();

    /** The one that goes with the header, then the others. */
    List<Stripe> stripes();

    /** What the first stripe carries besides its payload. */
    int headerBytes();

    @Nullable
    Hazard hazard();

    /** The payload that leaves on one of the sender's rails. */
    default long bytesOn(String rail) {
        long bytes = 0;
        for (Stripe stripe : stripes()) {
            bytes += stripe.near().name().equals(rail) ? stripe.bytes() : 0;
        }
        return bytes;
    }
}
