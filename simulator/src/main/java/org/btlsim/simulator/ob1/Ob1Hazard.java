package org.btlsim.simulator.ob1;

import org.btlsim.simulator.striping.Hazard;

/** The ways in which ob1 and its BTLs can end a job. */
public final class Ob1Hazard {
    static final Hazard UNACKNOWLEDGED = Hazard.hang(
            "its rendezvous arrives on a rail that is not among the receiver's of lowest latency, and this release"
                    + " never sends the acknowledgement from there");
    static final Hazard CONNECTION_DROPPED = Hazard.hang(
            "it opens a socket from an address that the other rank has no free module for, and that rank drops it");
    static final Hazard NO_NAMESAKE = Hazard.hang(
            "it takes a uct module that finds no device of its own name on the other host, and waits for one");
    static final Hazard NOT_POLLED = Hazard.hang(
            "it takes a BTL that the other rank dropped for one of higher exclusivity, and no longer polls");
    public static final Hazard FITS_NO_QUEUE =
            Hazard.hang("a fragment is longer than all of openib's receive queues, and is never sent");
    static final Hazard UNLIKE_RINGS = Hazard.hang(
            "by then openib has turned to eager RDMA, whose ring each rank lays out from its own eager limit, and the two limits differ");
    public static final Hazard OVERRUNS_QUEUE = Hazard.crash(
            "a fragment is longer than the openib buffer that awaits it, as the ranks size their queues differently");
    static final Hazard UNLIKE_NICS = Hazard.crash(
            "the hosts' lists of MX NICs differ in length, speed or network, and mx then reads past its list or frees a record in use");
    static final Hazard ZERO_LIMIT = Hazard.hang("a pipeline depth or a cap on rails is 0, which lets nothing move");
    static final Hazard NO_RAIL_FOR_PUTS = Hazard.crash(
            "the receiver expects puts, but the rails whose turn it is are all left out for their latency");
    static final Hazard UNLIKE_LINKS =
            Hazard.crash("one rank has more tcp links than the other, and writes past its table of endpoints");
    static final Hazard FRAGMENT_TOO_LONG =
            Hazard.crash("a fragment is longer than the receiver's eager limit and its maximum send size");
    static final Hazard SENDER_CANNOT_PUT =
            Hazard.crash("the receiver asks for a put on a rail where the sender's flags allow none");
    static final Hazard RECEIVER_CANNOT_GET =
            Hazard.crash("the sender offers a get on a rail where the receiver's flags allow none");

    private Ob1Hazard() {}
}
