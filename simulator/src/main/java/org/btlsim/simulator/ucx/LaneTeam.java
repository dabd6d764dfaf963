package org.btlsim.simulator.ucx;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToLongFunction;
import org.btlsim.simulator.release.UcxTrait;
import org.btlsim.simulator.striping.Protocol;

/** The lanes that one of the new protocols takes, with each one's weight and fragment ({@code proto_multi.c}). */
final class LaneTeam {
    private static final int WHOLE = 65_536;
    private static final int SHORTEST_SPLIT = 64;
    private static final int MOST_RANKS_COUNTED = 8;

    /** One path of an NDR port reads at most this many bytes per second, and 95% of the port. */
    private static final double NDR_READ_PATH = 38e9;

    /** @param leastEnd the offset up to which this lane and those before it are filled first */
    private record Member(long weight, long fragment, long leastEnd) {}

    private final UcxRank rank;
    private final Protocol protocol;
    private final List<UcxLane> offered;
    private final List<UcxLane> tooSlow = new ArrayList<>();
    private final List<UcxLane> lanes;
    private final List<Member> members = new ArrayList<>();

    /**
     * @param offered in lane order; not empty
     * @param room the longest fragment of a device
     */
    LaneTeam(UcxRank rank, Protocol protocol, List<UcxLane> offered, int limit, ToLongFunction<UcxDevice> room) {
        this.rank = rank;
        this.protocol = protocol;
        this.offered = offered;
        boolean byBandwidth = rank.has(UcxTrait.CHOOSES_FASTEST_LANES);
        double fastest = offered.stream().mapToDouble(this::bandwidth).max().orElseThrow();
        List<UcxLane> chosen = new ArrayList<>();
        List<UcxLane> left = new ArrayList<>();
        for (UcxLane lane : offered) {
            if (byBandwidth && !protocol.isDirect() && lane.number() == 0) {
                chosen.add(lane);
            } else {
                (bandwidth(lane) * Math.max(1, rank.options().ratio()) < fastest ? tooSlow : left).add(lane);
            }
        }
        while (chosen.size() < limit && !left.isEmpty()) {
            chosen.add(left.remove(byBandwidth ? indexOfFastest(left, chosen) : 0));
        }
        chosen.sort(Comparator.comparingInt(UcxLane::number));
        lanes = chosen;
        weigh(room);
    }

    private double bandwidth(UcxLane lane) {
        long ranks = rank.options().ranksOnHost();
        return lane.near().bytesPerSecond()
                / (double) (rank.has(UcxTrait.CAPS_RANKS_PER_DEVICE) ? Math.min(ranks, MOST_RANKS_COUNTED) : ranks);
    }

    /** A further path of a device counts only for what the earlier ones leave of it. */
    private int indexOfFastest(List<UcxLane> left, List<UcxLane> chosen) {
        int best = 0;
        double highest = 0;
        for (int index = 0; index < left.size(); index++) {
            UcxDevice device = left.get(index).near();
            long used = chosen.stream()
                    .filter(lane -> lane.near().function().equals(device.function()))
                    .count();
            double path = shareOfOnePath(device);
            double share = Math.min(path, 1 - (double) used * path);
            double available = bandwidth(left.get(index)) * (share < 0.01 ? 0.01 / (double) used : share);
            if (available > highest) {
                highest = available;
                best = index;
            }
        }
        return best;
    }

    private double shareOfOnePath(UcxDevice device) {
        if (!device.isTcp() && device.rail().members() > 1) {
            return 1.0 / device.paths();
        }
        return protocol == Protocol.RGET && device.port().isNdr()
                ? Math.min(0.95, NDR_READ_PATH / device.bytesPerSecond())
                : 1;
    }

    private void weigh(ToLongFunction<UcxDevice> room) {
        double total = bandwidth();
        double slowest = Double.MAX_VALUE;
        double fragmentsPerSecond = 0;
        for (UcxLane lane : lanes) {
            slowest = Math.min(slowest, bandwidth(lane));
            fragmentsPerSecond = Math.max(fragmentsPerSecond, bandwidth(lane) / (double) room.applyAsLong(lane.near()));
        }
        long chunk = protocol.isDirect() && rank.has(UcxTrait.CHUNK_IN_NEW_PROTOCOLS)
                ? rank.options().chunk()
                : 0;
        long leastEnd = 0;
        for (UcxLane lane : lanes) {
            long longest = room.applyAsLong(lane.near());
            long fragment = Math.min(longest, Math.round(bandwidth(lane) / fragmentsPerSecond));
            double least = bandwidth(lane) * (double) chunk / slowest;
            if (rank.has(UcxTrait.CHOOSES_FASTEST_LANES)) {
                long floor = rank.has(UcxTrait.LEAST_PIECE_OF_64) ? SHORTEST_SPLIT : 0;
                least = (double) Math.min(longest, Math.max(floor, (long) least));
                fragment = Math.max(fragment, (long) least);
            }
            leastEnd = (long) ((double) leastEnd + least);
            long weight = Math.min(WHOLE, (long) ((bandwidth(lane) * WHOLE + total - 1) / total));
            members.add(new Member(weight, fragment, leastEnd));
        }
    }

    /** A weight's part of a length, rounded up. It is worked out in two halves so that no length overflows. */
    private static long scaled(long weight, long length) {
        return length / WHOLE * weight + (length % WHOLE * weight + WHOLE - 1) / WHOLE;
    }

    UcxSend deliver(UcxSend.Cause cause, long length) {
        return new UcxSend(
                protocol, cause, offered, tooSlow, protocol.isDirect() ? direct(length) : inFragments(length));
    }

    private List<UcxSend.Piece> direct(long length) {
        Dealer dealer = new Dealer(lanes, length);
        if ((double) length >= fragmentSum()) {
            return dealer.deal(0, 0, (index, left) -> members.get(index).fragment());
        }
        long weights = 0;
        for (int index = 0; index < members.size() && dealer.left() > 0; index++) {
            Member member = members.get(index);
            weights += member.weight();
            long end = Math.max(scaled(weights, length), member.leastEnd());
            dealer.give(index, Math.min(member.fragment(), end - (length - dealer.left())));
        }
        return dealer.deal(0, 0, (index, left) -> members.get(index).fragment());
    }

    private List<UcxSend.Piece> inFragments(long length) {
        Dealer dealer = new Dealer(lanes, length).give(0, payload(0, firstHeader(), length, length));
        return dealer.deal(
                1,
                members.get(members.size() - 1).leastEnd(),
                (index, left) -> payload(index, UcxProtocols.FRAGMENT_HEADER, length, left));
    }

    private long payload(int index, int header, long length, long left) {
        Member member = members.get(index);
        boolean tooShortToSplit =
                rank.has(UcxTrait.LEAST_PIECE_OF_64) ? left < member.leastEnd() : length < SHORTEST_SPLIT;
        long room = Math.max(0, member.fragment() - header);
        return tooShortToSplit ? room : Math.min(room, scaled(member.weight(), length));
    }

    int firstHeader() {
        return protocol.isDirect()
                ? 0
                : protocol == Protocol.EAGER ? UcxProtocols.FIRST_HEADER : UcxProtocols.FRAGMENT_HEADER;
    }

    List<UcxLane> lanes() {
        return lanes;
    }

    /** Of all its lanes, in bytes per second. They are added in order, as a stream's more exact sum would differ. */
    double bandwidth() {
        double total = 0;
        for (UcxLane lane : lanes) {
            total += bandwidth(lane);
        }
        return total;
    }

    /** The highest of its lanes, in seconds. */
    double latency() {
        return lanes.stream().mapToDouble(lane -> lane.near().latency()).max().orElseThrow();
    }

    double fragmentSum() {
        return members.stream().mapToDouble(Member::fragment).sum();
    }

    double smallestFragment() {
        return members.stream().mapToDouble(Member::fragment).min().orElseThrow();
    }
}
