package org.btlsim.simulator.fabric.traffic;

import org.jspecify.annotations.Nullable;

/**
 * One message between two classes of hosts, as the fabric sees it.
 *
 * @param extraSeconds what latency and the protocol add to the time of its last stripe; NaN if unknown
 * @param obstacle why it is not sent, if it is not
 */
@SuppressWarnings("ArrayRecordComponent") // Walked once for each flow, and never compared.
record SplitMessage(
        Part[] stripes, double extraSeconds, @Nullable Obstacle obstacle) {
    /** The part of it that goes from one of the sender's rails to one of the receiver's, each given by its index. */
    record Part(int senderRail, int receiverRail, long payload, double wireBytes) {}

    static SplitMessage stoppedBy(Obstacle obstacle) {
        return new SplitMessage(new Part[0], Double.NaN, obstacle);
    }
}
