package org.btlsim.simulator.fabric.sharing;

import org.jspecify.annotations.Nullable;

/** Bytes that start at time 0 and cross all of their resources at one rate, in one or more like copies. */
public final class SharedTransfer {
    final Resource[] path;

    /** Each takes a share of its own, so many cost no more to solve than one. */
    final long copies;

    /** The reading of its cohort's clock at which it ends; before it has a cohort, its size. */
    double due;

    @Nullable
    Cohort cohort;

    boolean finished;
    private double seconds;

    /** The bytes are those of one copy. */
    public SharedTransfer(double bytes, long copies, Resource[] path) {
        this.copies = copies;
        this.path = path;
        this.due = bytes;
    }

    /** Only an unsettled transfer can end. */
    void finish(double now) {
        finished = true;
        seconds = now;
        for (Resource resource : path) {
            resource.unsettled -= copies;
        }
    }

    /** When it ends, once {@link FairSharing#run} has returned; NaN if that depends on an unknown rate. */
    public double seconds() {
        return seconds;
    }
}
