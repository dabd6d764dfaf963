package org.btlsim.simulator.fabric.traffic;

import org.jspecify.annotations.Nullable;

/**
 * One message between two classes of hosts, as the fabric sees it: the first of a job, or the mean one of a stream.
 *
 * @param extraSeconds what latency and the protocol add to the time of its last stripe; NaN if unknown
 * @param obstacle why it is not sent, if it is not
 */
@SuppressWarnings("ArrayRecordComponent") // Walked once for each flow, and never compared.
record SplitMessage(
        Part[] stripes, double extraSeconds, @Nullable Obstacle obstacle) {
    /**
     * The part of it that goes from one of the sender's rails to one of the receiver's, each given by its index.
     *
     * @param memberRate in bytes per second, the one member of a bond that the connection uses; infinite without a bond
     */
    record Part(int senderRail, int receiverRail, double payload, double wireBytes, double memberRate) {
        boolean joins(int near, int far) {
            return senderRail == near && receiverRail == far;
        }
    }

    /** The most by which the payloads of the two differ on any pair of rails. */
    double differenceFrom(SplitMessage other) {
        double most = 0;
        for (Part part : stripes) {
            double theirs = 0;
            for (Part twin : other.stripes) {
                theirs += twin.joins(part.senderRail(), part.receiverRail()) ? twin.payload() : 0;
            }
            most = Math.max(most, Math.abs(part.payload() - theirs));
        }
        return most;
    }

    static SplitMessage stoppedBy(Obstacle obstacle) {
        return new SplitMessage(new Part[0], Double.NaN, obstacle);
    }
}
