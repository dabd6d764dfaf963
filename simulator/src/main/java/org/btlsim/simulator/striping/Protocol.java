package org.btlsim.simulator.striping;

import java.util.Locale;
import org.btlsim.simulator.input.Internal;

/** How an engine moves one message. */
public enum Protocol {
    /** In one fragment, without a handshake. */
    EAGER,
    /** A rendezvous, then send fragments. */
    COPY,
    /** A rendezvous, then RDMA writes. */
    PUT,
    /** RDMA writes for the middle, and send fragments for the head and the tail. */
    PIPELINE,
    /** The receiver reads all of it by RDMA. */
    RGET;

    /** Whether all of the payload goes by RDMA. */
    @Internal
    public boolean isDirect() {
        return this == PUT || this == RGET;
    }

    /** As reports spell it. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
