package org.btlsim.simulator.application;

import java.util.ArrayList;
import java.util.List;
import org.btlsim.simulator.tuning.Mix;
import org.btlsim.simulator.units.Size;

/** The messages of several pairs of ranks together. */
public final class Histogram {
    private final long[] counts = new long[RankPair.BUCKETS];
    private final double[] bytes = new double[RankPair.BUCKETS];
    private final int[] senders = new int[RankPair.BUCKETS];

    public Histogram(List<RankPair> pairs) {
        for (RankPair pair : pairs) {
            for (int bucket = 0; bucket < pair.buckets(); bucket++) {
                counts[bucket] += pair.count(bucket);
                bytes[bucket] += (double) pair.count(bucket) * pair.typicalSize(bucket);
                senders[bucket] += pair.count(bucket) > 0 ? 1 : 0;
            }
        }
    }

    /** One part for each bucket that holds a message. */
    public Mix mix() {
        List<Mix.Part> parts = new ArrayList<>();
        for (int bucket = 0; bucket < counts.length; bucket++) {
            if (counts[bucket] > 0) {
                parts.add(new Mix.Part(
                        Size.ofBytes(Math.round(bytes[bucket] / (double) counts[bucket])), counts[bucket]));
            }
        }
        return new Mix(parts);
    }

    /** How many of the pairs sent a message in the bucket of that size. */
    public int pairsSending(Size size) {
        return senders[RankPair.bucketOf(size.bytes())];
    }
}
