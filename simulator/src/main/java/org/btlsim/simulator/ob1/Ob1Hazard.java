package org.btlsim.simulator.ob1;

import org.btlsim.simulator.striping.Hazard;

/** The ways in which ob1 and its BTLs can end a job. */
public enum Ob1Hazard implements Hazard {
    UNACKNOWLEDGED(
            false,
            "its rendezvous arrives on a rail that is not among the receiver's of lowest latency, and this release"
                    + " never sends the acknowledgement from there"),
    CONNECTION_DROPPED(
            false,
            "it opens a socket from an address that the other rank has no free module for, and that rank drops it"),
    NO_NAMESAKE(
            false, "it takes a uct module that finds no device of its own name on the other host, and waits for one"),
    NOT_POLLED(false, "it takes a BTL that the other rank dropped for one of higher exclusivity, and no longer polls"),
    FITS_NO_QUEUE(false, "a fragment is longer than all of openib's receive queues, and is never sent"),
    UNLIKE_RINGS(
            false,
            "by then openib has turned to eager RDMA, whose ring each rank lays out from its own eager limit, and the two limits differ"),
    OVERRUNS_QUEUE(
            true,
            "a fragment is longer than the openib buffer that awaits it, as the ranks size their queues differently"),
    UNLIKE_NICS(
            true,
            "the hosts' lists of MX NICs differ in length, speed or network, and mx then reads past its list or frees a record in use"),
    ZERO_LIMIT(false, "a pipeline depth or a cap on rails is 0, which lets nothing move"),
    NO_RAIL_FOR_PUTS(
            true, "the receiver expects puts, but the rails whose turn it is are all left out for their latency"),
    UNLIKE_LINKS(true, "one rank has more tcp links than the other, and writes past its table of endpoints"),
    FRAGMENT_TOO_LONG(true, "a fragment is longer than the receiver's eager limit and its maximum send size"),
    SENDER_CANNOT_PUT(true, "the receiver asks for a put on a rail where the sender's flags allow none"),
    RECEIVER_CANNOT_GET(true, "the sender offers a get on a rail where the receiver's flags allow none");

    private final boolean crashes;
    private final String cause;

    Ob1Hazard(boolean crashes, String cause) {
        this.crashes = crashes;
        this.cause = cause;
    }

    @Override
    public boolean crashes() {
        return crashes;
    }

    @Override
    public String cause() {
        return cause;
    }
}
