package org.btlsim.simulator.ucx;

import java.util.List;
import org.btlsim.simulator.striping.Hazard;
import org.btlsim.simulator.striping.Protocol;
import org.btlsim.simulator.striping.Split;
import org.btlsim.simulator.striping.Stripe;
import org.btlsim.simulator.units.Size;
import org.jspecify.annotations.Nullable;

/**
 * A split, with the lanes behind its stripes.
 *
 * @param send null within one host, where no lane is modelled
 */
public record UcxSplit(
        @Override Size size,
        @Override Protocol protocol,
        @Override List<Stripe> stripes,
        @Override @Nullable Hazard hazard,
        @Nullable UcxSend send)
        implements Split {
    /** About what a request to send holds, with its keys. */
    private static final int RENDEZVOUS_HEADER = 64;

    @Override
    public int headerBytes() {
        return protocol == Protocol.EAGER ? UcxProtocols.WHOLE_HEADER : RENDEZVOUS_HEADER;
    }
}
