package org.btlsim.simulator.fabric.pairs;

/**
 * A rail of the sender that Open MPI keeps for a peer, and the peer's rail that it leads to. Rails are given by index.
 *
 * @param weight the send weight, from 0 to 1; NaN if unknown
 * @param share its part of large messages in the long run; NaN if unknown
 */
public record RailPair(int senderRail, int receiverRail, double weight, double share) {}
