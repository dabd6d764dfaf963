package org.btlsim.simulator.striping;

/** A way in which a message can end the job. The split is then what Open MPI would have tried. */
public enum Hazard {
    /** The rendezvous arrives on a module outside the receiver's eager list, and is never acknowledged. */
    UNACKNOWLEDGED(false),
    /** The receiver expects puts, but its rotating window of RDMA rails holds no usable one. */
    NO_RAIL_FOR_PUTS(false),
    /** A pipeline depth or rail cap of 0 lets nothing move. */
    ZERO_LIMIT(false),
    /** The receiver asks for a put on a rail that is not in the sender's RDMA list. */
    SENDER_CANNOT_PUT(true),
    /** The sender offers a get on a rail that is not in the receiver's RDMA list. */
    RECEIVER_CANNOT_GET(true);

    private final boolean crashes;

    Hazard(boolean crashes) {
        this.crashes = crashes;
    }

    /** Otherwise it hangs. */
    public boolean crashes() {
        return crashes;
    }
}
