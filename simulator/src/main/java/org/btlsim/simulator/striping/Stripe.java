package org.btlsim.simulator.striping;

import org.btlsim.simulator.scenario.Rail;

/**
 * The bytes of one message that take one rail in one way.
 *
 * @param near the sender's rail
 * @param far the receiver's rail
 */
public record Stripe(Kind kind, Rail near, Rail far, long bytes) {

    /** How the bytes travel. */
    public enum Kind {
        /** With the match or rendezvous header. It may hold no payload. */
        FIRST,
        PUT,
        GET,
        SEND
    }
}
