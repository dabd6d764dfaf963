package org.btlsim.simulator.fabric.sharing;

import org.jspecify.annotations.Nullable;

/** Bytes that start at time 0 and cross all of their resources at one rate. */
public final class SharedTransfer {
    final Resource[] path;

    /** The reading of its cohort's clock at which it ends; before it has a cohort, its size. */
    double due;

    @Nullable
    Cohort cohort;

    boolean finished;
    private double seconds;

    public SharedTransfer(double bytes, Resource[] path) {
        this.path = path;
        this.due = bytes;
    }

    /** Only an unsettled transfer can end. */
    void finish(double now) {
        finished = true;
        seconds = now;
        for (Resource resource : path) {
            resource.unsettled--;
        }
    }

    /** When it ends, once {@link FairSharing#run} has returned; NaN if that depends on an unknown rate. */
    public double seconds() {
        return seconds;
    }
}
