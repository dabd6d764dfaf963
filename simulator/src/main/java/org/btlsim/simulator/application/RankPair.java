package org.btlsim.simulator.application;

import java.util.Arrays;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.text.Numbers;

/**
 * All that one rank sent to another, as {@code common_monitoring.c} counts it: the exact bytes, and a histogram of the
 * sizes. Bucket 0 holds empty messages, and bucket k those from 2^(k-1) to 2^k - 1 bytes.
 */
public final class RankPair {
    /** Open MPI has 66 buckets, but no message reaches a pebibyte, where these end. */
    static final int BUCKETS = 51;

    private final int from;
    private final int to;
    private final long bytes;

    /** Without the empty buckets at the end, since a job may have millions of pairs. */
    private final long[] counts;

    /** How far the messages lie from the bottom of their buckets to the top, from 0 to 1. */
    private final double fill;

    /** @throws BadInputException if messages of those sizes cannot add up to the bytes */
    public RankPair(int from, int to, long bytes, long[] histogram) {
        int used = histogram.length;
        while (used > 0 && histogram[used - 1] == 0) {
            used--;
        }
        if (used > BUCKETS) {
            throw new BadInputException("the histogram has a message of a pebibyte or more", "record the job again");
        }
        this.from = from;
        this.to = to;
        this.bytes = bytes;
        this.counts = Arrays.copyOf(histogram, used);
        double least = 0;
        double most = 0;
        for (int bucket = 0; bucket < used; bucket++) {
            least += (double) counts[bucket] * (double) smallest(bucket);
            most += (double) counts[bucket] * (double) largest(bucket);
        }
        // Open MPI's floating-point logarithm may put a power of two into the bucket below.
        if ((double) bytes < least || (double) bytes > 2 * least) {
            throw new BadInputException(
                    "messages of the histogram's sizes cannot add up to " + Numbers.count(bytes, "byte"),
                    "use the file as Open MPI wrote it");
        }
        this.fill = most > least ? Math.min(1, ((double) bytes - least) / (most - least)) : 0;
    }

    public static long smallest(int bucket) {
        return bucket == 0 ? 0 : 1L << (bucket - 1);
    }

    public static long largest(int bucket) {
        return (1L << bucket) - 1;
    }

    public static int bucketOf(long size) {
        return Long.SIZE - Long.numberOfLeadingZeros(size);
    }

    public int from() {
        return from;
    }

    public int to() {
        return to;
    }

    public long bytes() {
        return bytes;
    }

    /** No later bucket holds a message. */
    public int buckets() {
        return counts.length;
    }

    public long count(int bucket) {
        return counts[bucket];
    }

    /**
     * The variance of sizes that are spread evenly around their mean, over that of sizes at both ends of their bucket.
     * It is more where no bucket holds most of the bytes, since even the means are then in doubt.
     */
    double plausibleSpread() {
        double fullest = 0;
        for (int bucket = 0; bucket < counts.length; bucket++) {
            fullest = Math.max(fullest, (double) counts[bucket] * typicalSize(bucket));
        }
        double even = Math.min(fill, 1 - fill) / Math.max(fill, 1 - fill) / 3;
        double elsewhere = 1 - fullest / (double) Math.max(1, bytes);
        return Math.max(even, Math.min(1, 2 * elsewhere));
    }

    /** An estimate of the mean size in a bucket. All buckets are filled alike, so that the bytes add up. */
    public double typicalSize(int bucket) {
        return (double) smallest(bucket) + fill * (double) (largest(bucket) - smallest(bucket));
    }
}
