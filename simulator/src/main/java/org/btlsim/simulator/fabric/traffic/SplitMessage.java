package org.btlsim.simulator.fabric.traffic;

import org.jspecify.annotations.Nullable;

/**
 * One message between two classes of hosts, as the fabric sees it: the first of a job, or the mean one of a stream.
 *
 * @param turns how many messages it is the mean of
 * @param extraSeconds what latency and the protocol add to the time of its last stripe; NaN if unknown
 * @param obstacle why it is not sent, if it is not
 */
@SuppressWarnings("ArrayRecordComponent") // Walked once for each flow, and never compared.
record SplitMessage(
        Part[] stripes,
        int turns,
        double extraSeconds,
        @Nullable Obstacle obstacle) {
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

    /** Whether their payloads differ on some pair of rails by more than a tenth of the message. */
    boolean differsMuchFrom(SplitMessage other, long bytes) {
        for (Part part : stripes) {
            double theirs = 0;
            for (Part twin : other.stripes) {
                theirs += twin.joins(part.senderRail(), part.receiverRail()) ? twin.payload() : 0;
            }
            if (Math.abs(part.payload() - theirs) > 0.1 * (double) bytes) {
                return true;
            }
        }
        return false;
    }

    static SplitMessage stoppedBy(Obstacle obstacle) {
        return new SplitMessage(new Part[0], 0, Double.NaN, obstacle);
    }
}
