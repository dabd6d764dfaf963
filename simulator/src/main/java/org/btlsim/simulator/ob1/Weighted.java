package org.btlsim.simulator.ob1;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.btlsim.simulator.ob1.btl.BtlModule;
import org.btlsim.simulator.ob1.btl.Channel;
import org.btlsim.simulator.ob1.btl.Component;
import org.btlsim.simulator.striping.Route;

/**
 * A channel with its weight in one of a rank's lists.
 *
 * @param weight a float, as in Open MPI: its rounding shows in the byte counts
 */
public record Weighted(Channel channel, float weight) {
    public BtlModule module() {
        return channel.module();
    }

    public Component component() {
        return channel.component();
    }

    /** Written out, since linking the hashCode of each record below this one is a quarter of a short run. */
    @Override
    public int hashCode() {
        return module().hashCode();
    }

    Route route() {
        return new Route(channel.near(), channel.far(), weight);
    }

    /** Sorts by falling bandwidth and weighs. A module that declares none gets an equal part, on top of the rest. */
    static List<Weighted> weigh(List<Channel> channels) {
        double total = 0;
        for (Channel channel : channels) {
            total += mbps(channel);
        }
        List<Weighted> weighted = new ArrayList<>();
        for (Channel channel : sorted(channels)) {
            double weight = mbps(channel) > 0 ? mbps(channel) / total : 1.0 / channels.size();
            weighted.add(new Weighted(channel, (float) weight));
        }
        return List.copyOf(weighted);
    }

    /**
     * glibc's merge sort, spelt out because the comparison is a 32-bit difference that wraps. That is no order, so
     * the result depends on the algorithm and Java's sort may refuse it.
     */
    private static List<Channel> sorted(List<Channel> channels) {
        if (channels.size() < 2) {
            return channels;
        }
        Deque<Channel> left = new ArrayDeque<>(sorted(channels.subList(0, channels.size() / 2)));
        Deque<Channel> right = new ArrayDeque<>(sorted(channels.subList(channels.size() / 2, channels.size())));
        List<Channel> merged = new ArrayList<>();
        while (!left.isEmpty() && !right.isEmpty()) {
            boolean leftFirst = (int) (mbps(right.getFirst()) - mbps(left.getFirst())) <= 0;
            merged.add((leftFirst ? left : right).removeFirst());
        }
        merged.addAll(left);
        merged.addAll(right);
        return merged;
    }

    private static long mbps(Channel channel) {
        return channel.module().bandwidth().number();
    }
}
