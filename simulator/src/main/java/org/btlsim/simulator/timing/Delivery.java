package org.btlsim.simulator.timing;

import java.util.List;
import org.btlsim.simulator.striping.Stripe;
import org.btlsim.simulator.units.Time;

/**
 * The time of one message, from the start of the send to the end of the receive.
 *
 * @param spans when each stripe of the split is under way, in the split's order
 */
public record Delivery(Time time, Bottleneck bottleneck, List<Span> spans) {
    /** One stripe from its first byte out to its last byte in. */
    public record Span(Stripe stripe, Time start, Time end) {}
}
