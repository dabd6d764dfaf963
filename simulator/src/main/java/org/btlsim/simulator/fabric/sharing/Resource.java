package org.btlsim.simulator.fabric.sharing;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Something of limited rate that transfers share, such as one direction of a cable. */
public final class Resource {
    private static final SharedTransfer[] NONE = {};

    private final double bytesPerSecond;
    private double bytes;
    private long users;

    /** Bytes per second that no settled transfer has taken. */
    double spare;

    /** How many of its transfers are waiting for a rate. */
    long unsettled;

    /** No transfer that is held back elsewhere crosses it faster than this. */
    double fastestGuest;

    /** The transfers that this resource holds back, once there have been any. */
    @Nullable
    Cohort cohort;

    /** Its number in the solver; negative until it has one. */
    int id = -1;

    /** Whether it is on the solver's list of resources to look at. */
    boolean listed;

    /** Scratch for {@link Cohort}: its place in the tally being made. */
    int tallySlot;

    SharedTransfer[] transfers = NONE;
    int transferCount;

    /** The rate is NaN if it is unknown. */
    public Resource(double bytesPerSecond) {
        this.bytesPerSecond = bytesPerSecond;
        this.spare = bytesPerSecond;
    }

    public double bytesPerSecond() {
        return bytesPerSecond;
    }

    /** Of all transfers that were run over it. */
    public double bytes() {
        return bytes;
    }

    public double busySeconds() {
        return bytes / bytesPerSecond;
    }

    /** How many transfers were run over it. */
    public long users() {
        return users;
    }

    void add(SharedTransfer transfer) {
        if (transferCount == transfers.length) {
            transfers = Arrays.copyOf(transfers, 2 * transferCount + 1);
        }
        transfers[transferCount++] = transfer;
        unsettled += transfer.copies;
        users += transfer.copies;
        bytes += transfer.due * (double) transfer.copies;
    }

    /** The rate of each unsettled transfer if they divided what is spare. */
    double fairShare() {
        return spare / (double) unsettled;
    }
}
