package org.btlsim.simulator.fabric.sharing;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The transfers that one resource holds back. They all run at one rate, so one clock of bytes serves them all, and one
 * tally of the resources that they cross stands for their paths.
 */
final class Cohort {
    final Resource bottleneck;

    /** Whether its rate is in force, and has been taken from the resources of the tally. */
    boolean settled;

    double rate;
    long size;

    Resource[] crossed = new Resource[4];
    long[] crossings = new long[4];
    int crossedCount;

    private boolean tallyIsStale;
    private double served;
    private double servedAt;
    private double firstDue;

    Cohort(Resource bottleneck) {
        this.bottleneck = bottleneck;
    }

    /** Stops the clock, so that the rate and the members can change. */
    void unsettle(double now) {
        served += rate * (now - servedAt);
        settled = false;
    }

    /** Takes every unsettled transfer of the bottleneck, and restarts the clock. */
    void settle(double newRate, double now) {
        if (tallyIsStale || size != bottleneck.unsettled) {
            regroup();
        }
        rate = newRate;
        servedAt = now;
        settled = true;
    }

    double nextFinish() {
        return servedAt + Math.max(0, firstDue - served) / rate;
    }

    /** Ends the first transfer, and those that would follow it within the slack. Returns how many ended. */
    long finishFirst(double now, double slackSeconds) {
        double lastDue = Math.max(firstDue, served + rate * slackSeconds);
        SharedTransfer[] transfers = bottleneck.transfers;
        long before = size;
        for (int i = 0; i < bottleneck.transferCount; i++) {
            SharedTransfer transfer = transfers[i];
            if (transfer.cohort == this && transfer.due <= lastDue) {
                release(transfer);
                transfer.finish(now);
            }
        }
        return before - size;
    }

    private void release(SharedTransfer transfer) {
        transfer.due -= served;
        transfer.cohort = null;
        size -= transfer.copies;
        tallyIsStale = true;
    }

    /** One pass over the bottleneck's transfers, which also drops those that have ended. */
    private void regroup() {
        SharedTransfer[] transfers = bottleneck.transfers;
        int kept = 0;
        crossedCount = 0;
        firstDue = Double.POSITIVE_INFINITY;
        for (int i = 0; i < bottleneck.transferCount; i++) {
            SharedTransfer transfer = transfers[i];
            if (!transfer.finished) {
                transfers[kept++] = transfer;
                Cohort holder = transfer.cohort;
                if (holder == null || !holder.settled) {
                    enrol(transfer, holder);
                }
            }
        }
        bottleneck.transferCount = kept;
        tallyIsStale = false;
    }

    private void enrol(SharedTransfer transfer, @Nullable Cohort holder) {
        if (holder != this) {
            if (holder != null) {
                holder.release(transfer);
            }
            transfer.due += served;
            transfer.cohort = this;
            size += transfer.copies;
        }
        if (transfer.due < firstDue) {
            firstDue = transfer.due;
        }
        for (Resource resource : transfer.path) {
            int slot = resource.tallySlot;
            if (slot < crossedCount && crossed[slot] == resource) {
                crossings[slot] += transfer.copies;
            } else {
                addToTally(resource, transfer.copies);
            }
        }
    }

    private void addToTally(Resource resource, long copies) {
        if (crossedCount == crossed.length) {
            crossed = Arrays.copyOf(crossed, 2 * crossedCount);
            crossings = Arrays.copyOf(crossings, 2 * crossedCount);
        }
        resource.tallySlot = crossedCount;
        crossed[crossedCount] = resource;
        crossings[crossedCount++] = copies;
    }
}
