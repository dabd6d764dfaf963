package org.btlsim.simulator.fabric.sharing;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.function.DoubleConsumer;

/**
 * Runs transfers to their ends under max-min fair sharing.
 *
 * <p>Rates come from progressive filling: the resource with the smallest fair share settles its transfers at that share,
 * then the next. When a transfer ends, only the rates that depend on it are worked out again: its cohort's, and in turn
 * those of the cohorts whose bottlenecks an unsettled cohort crosses. An end therefore costs as much as the tallies of
 * those cohorts, however many other transfers there are.
 */
public final class FairSharing {
    /** Times or rates that differ by less than this fraction differ only by rounding. */
    private static final double TIE = 1e-12;

    private final Resource[] resources;
    private final IdHeap byFairShare;
    private final IdHeap byNextFinish;

    /** Resources whose unsettled transfers have changed since they were last ranked. */
    private final Resource[] changed;

    private int changedCount;
    private long unsettled;
    private double now;

    private FairSharing(List<Resource> used, long transfers) {
        resources = used.toArray(new Resource[0]);
        changed = resources.clone();
        changedCount = changed.length;
        byFairShare = new IdHeap(resources.length);
        byNextFinish = new IdHeap(resources.length);
        unsettled = transfers;
    }

    /**
     * Gives each transfer its finish time. The transfers and their resources are good for one run.
     *
     * @param transfers each with at least one resource
     * @param progress told the fraction of the transfers that have ended
     */
    public static void run(List<SharedTransfer> transfers, DoubleConsumer progress) {
        List<Resource> used = new ArrayList<>();
        long all = 0;
        for (SharedTransfer transfer : transfers) {
            attach(transfer, used);
            all += transfer.copies;
        }
        long unknown = setAsideUnknown(used);
        FairSharing sharing = new FairSharing(used, all - unknown);
        for (long ended = unknown; ended < all; ) {
            sharing.fill();
            ended += sharing.finishNext();
            progress.accept((double) ended / (double) all);
        }
    }

    private static void attach(SharedTransfer transfer, List<Resource> used) {
        for (Resource resource : transfer.path) {
            if (resource.id < 0) {
                resource.id = used.size();
                used.add(resource);
            }
            resource.add(transfer);
        }
    }

    /** An unknown rate leaves open the times of its transfers, and of all that share with them. Returns their number. */
    private static long setAsideUnknown(List<Resource> used) {
        Deque<Resource> open = new ArrayDeque<>();
        for (Resource resource : used) {
            if (Double.isNaN(resource.bytesPerSecond())) {
                open.add(resource);
            }
        }
        long count = 0;
        while (!open.isEmpty()) {
            Resource resource = open.remove();
            for (int i = 0; i < resource.transferCount && resource.unsettled > 0; i++) {
                SharedTransfer transfer = resource.transfers[i];
                if (!transfer.finished) {
                    transfer.finish(Double.NaN);
                    Collections.addAll(open, transfer.path);
                    count += transfer.copies;
                }
            }
        }
        return count;
    }

    /** Gives every unsettled transfer its rate. */
    private void fill() {
        rankChanged();
        double level = 0;
        while (unsettled > 0) {
            level = fillFirst(level);
        }
        byFairShare.clear();
    }

    /** Deals with the resource that is ranked first, and returns the level that rates have now risen to. */
    private double fillFirst(double level) {
        Resource resource = resources[byFairShare.firstId()];
        if (resource.unsettled == 0) {
            byFairShare.removeFirst();
            return level;
        }
        double share = resource.fairShare();
        // Settling others only raises a share, so a rank is put right when it comes up, not at every change.
        if (share > byFairShare.firstKey() * (1 + TIE) && share > 0) {
            byFairShare.put(resource.id, share);
            return level;
        }
        double reached = share > level ? share : level;
        if (resource.fastestGuest > reached * (1 + TIE) && unsettleFasterThan(reached, resource)) {
            rankChanged();
        } else {
            byFairShare.removeFirst();
            settle(resource, reached);
        }
        return reached;
    }

    private void rankChanged() {
        for (int i = 0; i < changedCount; i++) {
            Resource resource = changed[i];
            resource.listed = false;
            if (resource.unsettled > 0) {
                byFairShare.put(resource.id, resource.fairShare());
            }
        }
        changedCount = 0;
    }

    /** A resource that fills up also slows the transfers that had more than its share. Tells whether there were any. */
    private boolean unsettleFasterThan(double level, Resource resource) {
        long before = unsettled;
        double fastest = 0;
        for (int i = 0; i < resource.transferCount; i++) {
            Cohort holder = resource.transfers[i].cohort;
            if (holder != null && holder.settled && holder.rate > fastest) {
                if (holder.rate > level * (1 + TIE)) {
                    unsettleFrom(holder);
                } else {
                    fastest = holder.rate;
                }
            }
        }
        resource.fastestGuest = fastest;
        return unsettled > before;
    }

    private void settle(Resource bottleneck, double rate) {
        Cohort cohort = bottleneck.cohort;
        if (cohort == null) {
            cohort = new Cohort(bottleneck);
            bottleneck.cohort = cohort;
        }
        cohort.settle(rate, now);
        double fastestGuest = bottleneck.fastestGuest;
        Resource[] crossed = cohort.crossed;
        long[] crossings = cohort.crossings;
        for (int i = 0, count = cohort.crossedCount; i < count; i++) {
            Resource resource = crossed[i];
            resource.spare -= (double) crossings[i] * rate;
            resource.unsettled -= crossings[i];
            if (rate > resource.fastestGuest) {
                resource.fastestGuest = rate;
            }
        }
        // A cohort is no guest on its own bottleneck.
        bottleneck.fastestGuest = fastestGuest;
        unsettled -= cohort.size;
        byNextFinish.put(bottleneck.id, cohort.nextFinish());
    }

    /** Unsettles a cohort and all that depend on it. */
    private void unsettleFrom(Cohort first) {
        int next = changedCount;
        unsettle(first);
        for (; next < changedCount; next++) {
            Cohort dependent = changed[next].cohort;
            if (dependent != null && dependent.settled) {
                unsettle(dependent);
            }
        }
    }

    private void unsettle(Cohort cohort) {
        cohort.unsettle(now);
        unsettled += cohort.size;
        double rate = cohort.rate;
        Resource[] crossed = cohort.crossed;
        long[] crossings = cohort.crossings;
        for (int i = 0, count = cohort.crossedCount; i < count; i++) {
            Resource resource = crossed[i];
            resource.spare += (double) crossings[i] * rate;
            resource.unsettled += crossings[i];
            if (!resource.listed) {
                resource.listed = true;
                changed[changedCount++] = resource;
            }
        }
    }

    /** Moves on to the next end, and returns how many transfers end then. */
    private long finishNext() {
        while (firstToFinish().size == 0) {
            byNextFinish.removeFirst();
        }
        now = byNextFinish.firstKey();
        long ended = 0;
        while (!byNextFinish.isEmpty() && byNextFinish.firstKey() <= now * (1 + TIE)) {
            Cohort cohort = firstToFinish();
            byNextFinish.removeFirst();
            if (cohort.settled) {
                unsettleFrom(cohort);
            }
            ended += cohort.finishFirst(now, now * TIE);
        }
        unsettled -= ended;
        return ended;
    }

    /** A cohort that has lost all of its transfers to others stays in the heap until it comes up. */
    private Cohort firstToFinish() {
        return requireNonNull(resources[byNextFinish.firstId()].cohort);
    }
}
