package org.btlsim.simulator.striping;

/** A way in which a message can end the job. The split is then what Open MPI would have tried. */
public enum Hazard {
    UNACKNOWLEDGED(
            false,
            "its rendezvous arrives on a rail that is not among the receiver's of lowest latency, and this release"
                    + " never sends the acknowledgement from there"),
    ZERO_LIMIT(false, "a pipeline depth or a cap on rails is 0, which lets nothing move"),
    NO_RAIL_FOR_PUTS(
            true, "the receiver expects puts, but the rails whose turn it is are all left out for their latency"),
    SENDER_CANNOT_PUT(true, "the receiver asks for a put on a rail where the sender's flags allow none"),
    RECEIVER_CANNOT_GET(true, "the sender offers a get on a rail where the receiver's flags allow none");

    private final boolean crashes;
    private final String cause;

    Hazard(boolean crashes, String cause) {
        this.crashes = crashes;
        this.cause = cause;
    }

    /** Otherwise it hangs. */
    public boolean crashes() {
        return crashes;
    }

    /** A clause about the message. */
    public String cause() {
        return cause;
    }
}
