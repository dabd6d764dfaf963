package org.btlsim.simulator.striping;

import java.util.Locale;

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

    /** As reports spell it. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
