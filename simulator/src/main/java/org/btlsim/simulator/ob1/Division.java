package org.btlsim.simulator.ob1;

import java.util.ArrayList;
import java.util.List;

/** ob1's division of bytes among rails ({@code mca_pml_ob1_calc_weighted_length}), with its order of arithmetic. */
final class Division {
    /** One rail's part. */
    record Share(Weighted rail, long bytes) {}

    private Division() {}

    static double totalWeight(List<Weighted> rails) {
        double total = 0;
        for (Weighted rail : rails) {
            total += rail.weight();
        }
        return total;
    }

    /** Ties keep the order of picking, which rotates; so does the rail that gets the remainder. */
    static List<Weighted> heaviestFirst(List<Weighted> rails) {
        List<Weighted> sorted = new ArrayList<>(rails);
        sorted.sort((one, other) -> Float.compare(other.weight(), one.weight()));
        return sorted;
    }

    /** Heaviest first, without the rails that get nothing. */
    static List<Share> divide(List<Weighted> rails, long size) {
        double total = totalWeight(rails);
        List<Weighted> sorted = heaviestFirst(rails);
        long[] bytes = new long[sorted.size()];
        long left = size;
        for (int i = 0; i < bytes.length; i++) {
            Weighted rail = sorted.get(i);
            boolean takesTheRest = left <= rail.component().eagerLimit();
            bytes[i] = takesTheRest ? left : Math.min(left, (long) ((double) size * (rail.weight() / total)));
            left -= bytes[i];
        }
        bytes[0] += left;
        List<Share> shares = new ArrayList<>(bytes.length);
        for (int i = 0; i < bytes.length; i++) {
            if (bytes[i] > 0) {
                shares.add(new Share(sorted.get(i), bytes[i]));
            }
        }
        return shares;
    }
}
