package org.btlsim.simulator.striping;

import java.util.Locale;

/** How ob1 moves one message. */
public enum Protocol {
    /** In one fragment, without a handshake. */
    EAGER,
    /** A rendezvous, then send fragments, divided by the sender's weights. */
    COPY,
    /** A rendezvous, then RDMA writes, divided by the receiver's weights. */
    PUT,
    /** RDMA writes for the middle, and send fragments for the head and the tail. */
    PIPELINE,
    /** The receiver reads all of it over one rail. */
    RGET;

    /** As reports spell it. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
