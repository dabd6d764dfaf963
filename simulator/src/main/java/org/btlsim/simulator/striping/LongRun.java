package org.btlsim.simulator.striping;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.btlsim.simulator.units.Size;

/**
 * The splits that repeat when messages of one size follow each other for ever.
 *
 * @param cycle one period of the cursors
 */
public record LongRun(List<Split> cycle) {
    /** A longer period is cut here; each rail's share is then right to well under a percent. */
    private static final int LONGEST_CYCLE = 1024;

    public static LongRun of(Connection connection, Size size, Datatype datatype) {
        Job job = connection.newJob();
        Map<List<Integer>, Integer> seen = new HashMap<>();
        List<Split> splits = new ArrayList<>();
        while (splits.size() < LONGEST_CYCLE) {
            Integer before = seen.putIfAbsent(job.state(), splits.size());
            if (before != null) {
                return new LongRun(List.copyOf(splits.subList(before, splits.size())));
            }
            splits.add(job.send(size, datatype));
        }
        return new LongRun(List.copyOf(splits));
    }

    public Size size() {
        return cycle.get(0).size();
    }

    /** That of the first message of the cycle. */
    public Protocol protocol() {
        return cycle.get(0).protocol();
    }

    /** The part of all bytes that leaves on one of the sender's rails, from 0 to 1. */
    public double share(String rail) {
        double bytes = 0;
        for (Split split : cycle) {
            bytes += (double) split.bytesOn(rail);
        }
        return bytes == 0 ? 0 : bytes / cycle.size() / (double) size().bytes();
    }

    /** Whether some message's split is visibly unlike the long-run shares. */
    public boolean rotates() {
        Map<String, Double> shares = new HashMap<>();
        for (Split split : cycle) {
            for (Stripe stripe : split.stripes()) {
                String rail = stripe.near().name();
                if (Math.abs((double) split.bytesOn(rail)
                                - shares.computeIfAbsent(rail, this::share) * (double) size().bytes())
                        > 0.002 * (double) size().bytes()) {
                    return true;
                }
            }
        }
        return false;
    }

    public boolean isSafe() {
        return cycle.stream().allMatch(split -> split.hazard() == null);
    }
}
