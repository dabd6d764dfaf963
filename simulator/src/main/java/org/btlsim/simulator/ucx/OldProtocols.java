package org.btlsim.simulator.ucx;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.btlsim.simulator.release.UcxTrait;
import org.btlsim.simulator.striping.Protocol;
import org.btlsim.simulator.ucx.UcxSend.Cause;

/** The protocols that are the default up to UCX 1.15 ({@code ucp/rndv/rndv.c}, {@code ucp/proto/proto_am.inl}). */
final class OldProtocols implements UcxProtocols {
    private final LaneTable sender;
    private final LaneTable receiver;
    private final List<UcxLane> getters;
    private final List<UcxLane> putters;
    private final List<UcxLane> ring = new ArrayList<>();

    OldProtocols(LaneTable sender, LaneTable receiver) {
        this.sender = sender;
        this.receiver = receiver;
        UcxOptions.Scheme scheme = sender.rank().options().scheme();
        boolean gets = scheme.allowsGet() && receiver.rank().options().scheme().allowsGet();
        boolean overTcp = sender.rank().has(UcxTrait.OLD_PUT_OVER_TCP);
        getters = gets ? bestFirst(receiver.able(UcxTransport::canGet, sender)) : List.of();
        putters = scheme == UcxOptions.Scheme.GET
                ? List.of()
                : bestFirst(sender.able(overTcp ? UcxTransport::canPut : UcxTransport::canGet, receiver));
        ring.add(sender.first());
        sender.lanes().stream()
                .filter(UcxLane::isCopy)
                .sorted(byFalling(UcxLane::copyScore))
                .forEach(ring::add);
    }

    private static List<UcxLane> bestFirst(List<UcxLane> lanes) {
        return lanes.stream().sorted(byFalling(UcxLane::bulkScore)).toList();
    }

    private static Comparator<UcxLane> byFalling(ToDoubleFunction<UcxLane> score) {
        return Comparator.comparingDouble(score).reversed();
    }

    @Override
    public UcxSend send(long length, boolean contiguous, long threshold) {
        if (length < threshold) {
            return fragments(Protocol.EAGER, Cause.BELOW_THRESHOLD, length, false);
        }
        if (!contiguous) {
            return fragments(Protocol.COPY, Cause.STRIDED, length, false);
        }
        if (!getters.isEmpty() && length >= UcxDevice.SHORTEST_GET) {
            return direct(Protocol.RGET, Cause.RECEIVER_GETS, receiver.rank().options(), getters, length);
        }
        return putters.isEmpty() || length == 0
                ? fragments(Protocol.COPY, Cause.NO_BULK_LANE, length, true)
                : direct(Protocol.PUT, Cause.CANNOT_GET, sender.rank().options(), putters, length);
    }

    /** Each lane's turn is an equal part, scaled by its bandwidth. So slow lanes leave work for another round. */
    private static UcxSend direct(Protocol protocol, Cause cause, UcxOptions options, List<UcxLane> able, long length) {
        double fastest =
                able.stream().mapToDouble(lane -> lane.pair().nearShare()).max().orElseThrow();
        List<UcxLane> tooSlow = able.stream()
                .filter(lane -> lane.pair().nearShare() / fastest < Math.min(1, 1 / options.ratio()))
                .toList();
        List<UcxLane> lanes = able.stream()
                .filter(lane -> !tooSlow.contains(lane))
                .limit(options.chunk() == 0 ? able.size() : Math.max(1, length / options.chunk()))
                .toList();
        boolean gets = protocol == Protocol.RGET;
        long shortest = gets ? UcxDevice.SHORTEST_GET : 0;
        long longest = lanes.stream()
                .mapToLong(lane -> gets ? lane.near().longestGet() : lane.near().longestPut())
                .min()
                .orElseThrow();
        long part = length / lanes.size();
        Dealer.Turn turn = (index, left) -> {
            DevicePair pair = lanes.get(index).pair();
            long align = pair.transport().alignment();
            long scaled = (long) ((double) part * (pair.nearShare() / fastest));
            long wanted = Math.min(left, (scaled + align - 1) / align * align);
            long taken = Math.min(longest, Math.max(shortest, wanted));
            long rest = left - taken;
            if (rest <= 0 || rest >= shortest) {
                return taken;
            }
            return taken < longest - rest ? left : taken - Math.max(shortest, align);
        };
        return new UcxSend(protocol, cause, able, tooSlow, new Dealer(lanes, length).deal(0, shortest, turn));
    }

    private UcxSend fragments(Protocol protocol, Cause cause, long length, boolean zeroCopy) {
        boolean eager = protocol == Protocol.EAGER;
        long room = sender.first().near().room(zeroCopy);
        Dealer dealer = new Dealer(ring, length);
        boolean whole = length <= room - (eager ? WHOLE_HEADER : FRAGMENT_HEADER);
        dealer.give(0, whole ? length : room - (eager ? FIRST_HEADER : FRAGMENT_HEADER));
        // A copied rendezvous moves its cursor twice after the first fragment.
        List<UcxSend.Piece> pieces = dealer.deal(
                eager ? 1 : 2, 0, (index, left) -> ring.get(index).near().room(zeroCopy) - FRAGMENT_HEADER);
        return new UcxSend(protocol, cause, ring, List.of(), pieces);
    }
}
