package org.btlsim.simulator.ucx;

import org.btlsim.simulator.striping.Hazard;

/** The ways in which a message can end a job under UCX. */
public enum UcxHazard implements Hazard {
    FEWER_LANES(
            true,
            "the receiver makes fewer RC lanes than the sender, so the first send fails with \"no remote ep address"
                    + " for lane\""),
    MORE_LANES(
            true,
            "the receiver makes more RC lanes to a port than the sender has on it, so it aborts while connecting"),
    UNROUTED_LANE(false, "UCX pairs two devices that are on different networks, and they never connect"),
    NO_RENDEZVOUS(
            false,
            "UCX_MAX_RNDV_RAILS is 0 or a multiple of 256, which leaves this version no way to send a rendezvous");

    private final boolean crashes;
    private final String cause;

    UcxHazard(boolean crashes, String cause) {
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
