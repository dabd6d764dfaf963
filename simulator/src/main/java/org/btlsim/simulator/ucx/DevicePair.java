package org.btlsim.simulator.ucx;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import org.btlsim.simulator.release.UcxTrait;
import org.btlsim.simulator.scenario.Address;
import org.btlsim.simulator.scenario.LinkLayer;
import org.btlsim.simulator.scenario.Rail;
import org.jspecify.annotations.Nullable;

/**
 * A device of one rank and a device of its peer that it reaches.
 *
 * @param nearShare the rank's part of the near bandwidth, in bytes per second
 * @param farShare the same for the peer, as its address carries it
 * @param latency in seconds
 */
public record DevicePair(UcxDevice near, UcxDevice far, double nearShare, double farShare, double latency) {
    /** The pairs in the order in which UCX scores them. */
    static List<DevicePair> between(UcxRank rank, UcxRank peer, List<UcxDevice> farDevices) {
        List<DevicePair> pairs = new ArrayList<>();
        for (UcxDevice near : rank.devices()) {
            for (UcxDevice far : farDevices) {
                if (near.transport() == far.transport() && reaches(rank, near.rail(), peer, far.rail())) {
                    pairs.add(new DevicePair(
                            near, far, rank.shareOf(near), (float) peer.shareOf(far), latency(rank, near, far)));
                }
            }
        }
        if (rank.options().ranksInJob() > UcxTransport.MOST_CONNECTIONS
                && pairs.stream().anyMatch(pair -> pair.transport().scales())) {
            pairs.removeIf(pair -> !pair.transport().scales());
        }
        return pairs;
    }

    private static double latency(UcxRank rank, UcxDevice near, UcxDevice far) {
        double ofPeer = (float) far.latency();
        double ends =
                rank.has(UcxTrait.MEAN_LATENCY) ? (near.latency() + ofPeer) / 2 : Math.max(near.latency(), ofPeer);
        return ends
                + (near.transport().isReliablyConnected()
                        ? 1e-9 * (double) rank.options().ranksInJob()
                        : 0);
    }

    private static boolean reaches(UcxRank rank, Rail near, UcxRank peer, Rail far) {
        if (!near.isRdma()) {
            return !rank.has(UcxTrait.TCP_NEEDS_ROUTE) || shareSubnet(near, far);
        }
        if (near.layer() != far.layer()) {
            return false;
        }
        if (near.layer() == LinkLayer.INFINIBAND) {
            return Objects.equals(near.subnet(), far.subnet());
        }
        // RoCE ports whose network is not given have a subnet for each name, unless the hosts name them differently.
        return !rank.has(UcxTrait.ROCE_NEEDS_ROUTE)
                || shareSubnet(near, far)
                || (!givesNetworks(near, far) && lacks(peer, near) && lacks(rank, far));
    }

    private static boolean lacks(UcxRank rank, Rail ofPeer) {
        return rank.host().rails().stream().noneMatch(rail -> rail.name().equals(ofPeer.name()));
    }

    static boolean givesNetworks(Rail near, Rail far) {
        return near.subnet() != null || far.subnet() != null || (near.address() != null && far.address() != null);
    }

    /** Whether two IP ports are on one network: by their labels, else their addresses, else their names. */
    static boolean shareSubnet(Rail near, Rail far) {
        if (near.subnet() != null || far.subnet() != null) {
            return Objects.equals(near.subnet(), far.subnet());
        }
        Address own = near.address();
        return (own != null && far.address() != null)
                ? own.contains(far.address())
                : near.name().equals(far.name());
    }

    /** The first pair of the highest score. Scores within two millionths tie, and the higher rank then wins. */
    static @Nullable DevicePair best(
            List<DevicePair> pairs, ToDoubleFunction<DevicePair> score, ToDoubleFunction<DevicePair> rankInTie) {
        DevicePair best = null;
        double highest = 0;
        for (DevicePair pair : pairs) {
            double own = score.applyAsDouble(pair);
            boolean ties = Math.abs(own - highest) < (own + highest) / 1e6;
            if (best == null
                    || (ties ? rankInTie.applyAsDouble(pair) > rankInTie.applyAsDouble(best) : own > highest)) {
                best = pair;
                highest = own;
            }
        }
        return best;
    }

    public UcxTransport transport() {
        return near.transport();
    }

    int priority() {
        return near.priority() + far.priority();
    }

    double slowerShare() {
        return Math.min(nearShare, farShare);
    }

    /** What UCX expects a small message to take, in seconds. */
    public double smallMessageTime() {
        return latency + 2 * transport().overhead();
    }
}
