package org.btlsim.simulator.ucx;

import org.btlsim.simulator.striping.Hazard;

/** The ways in which a message can end a job under UCX. */
final class UcxHazard {
    static final Hazard FEWER_LANES = Hazard.crash(
            "the receiver makes fewer RC lanes than the sender, so the first send fails with \"no remote ep address"
                    + " for lane\"");
    static final Hazard MORE_LANES = Hazard.crash(
            "the receiver makes more RC lanes to a port than the sender has on it, so it aborts while connecting");
    static final Hazard UNROUTED_LANE =
            Hazard.hang("UCX pairs two devices that are on different networks, and they never connect");
    static final Hazard NO_RENDEZVOUS = Hazard.hang(
            "UCX_MAX_RNDV_RAILS is 0 or a multiple of 256, which leaves this version no way to send a rendezvous");

    private UcxHazard() {}
}
