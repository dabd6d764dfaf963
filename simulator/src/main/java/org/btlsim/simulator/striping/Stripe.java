package org.btlsim.simulator.striping;

import org.btlsim.simulator.scenario.Rail;

/**
 * The bytes of one message that take one rail in one way.
 *
 * @param near the sender's rail
 * @param far the receiver's rail
 * @param chosen the list entry that was given these bytes: the receiver's for a put, else the sender's
 */
public record Stripe(Kind kind, Rail near, Rail far, long bytes, Weighted chosen) {
    /** Of a rendezvous and of each send fragment. */
    public static final int HEADER_BYTES = 32;

    /** How the bytes travel. */
    public enum Kind {
        /** With the match or rendezvous header. It may hold no payload. */
        FIRST,
        PUT,
        GET,
        SEND
    }

    static Stripe of(Kind kind, Weighted chosen, long bytes) {
        return new Stripe(kind, chosen.channel().near(), chosen.channel().far(), bytes, chosen);
    }
}
