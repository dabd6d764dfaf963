package org.btlsim.simulator.ucx;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToLongFunction;
import org.btlsim.simulator.release.UcxTrait;
import org.btlsim.simulator.striping.Protocol;
import org.btlsim.simulator.ucx.UcxOptions.Scheme;
import org.btlsim.simulator.ucx.UcxSend.Cause;
import org.jspecify.annotations.Nullable;

/**
 * The protocols that are the default from UCX 1.16, which take the cheapest way ({@code ucp/proto}, {@code
 * ucp/rndv/proto_rndv.c}). On tcp the costs are UCX's own. On verbs they are reduced to the bounds that they imply.
 */
final class NewProtocols implements UcxProtocols {
    /** A put beats copying if its lanes give a rank more bytes per second than this. */
    static final double PUT_BEATS_COPY = 6.6e9;

    private static final double GET_COST_PER_LANE = 60e-9;

    /** A put needs one more control message than a get: this much and twice the transport's overhead. */
    private static final double PUT_HANDSHAKE = 175e-9;

    private record Costed(LaneTeam team, double cost) {}

    private final LaneTable sender;
    private final LaneTable receiver;
    private final UcxRank rank;
    private final Scheme scheme;
    private final List<UcxLane> copiers;
    private final @Nullable LaneTeam get;
    private final @Nullable LaneTeam put;

    NewProtocols(LaneTable sender, LaneTable receiver) {
        this.sender = sender;
        this.receiver = receiver;
        rank = sender.rank();
        scheme = rank.options().scheme();
        copiers = sender.lanes().stream()
                .filter(lane -> lane.number() == 0 || lane.isCopy())
                .toList();
        boolean gets = scheme.allowsGet() && receiver.rank().options().scheme().allowsGet();
        boolean puts = scheme == Scheme.AUTO || scheme == Scheme.PUT;
        get = gets ? direct(receiver.rank(), Protocol.RGET, receiver.able(UcxTransport::canGet, sender)) : null;
        put = puts ? direct(rank, Protocol.PUT, sender.able(UcxTransport::canPut, receiver)) : null;
    }

    /** The limit is kept in one byte, which makes 255 of inf. */
    static int rendezvousRails(UcxRank rank) {
        return rank.options().rendezvousRails() % 256;
    }

    private static @Nullable LaneTeam direct(UcxRank rank, Protocol protocol, List<UcxLane> able) {
        int limit = rendezvousRails(rank);
        ToLongFunction<UcxDevice> room = protocol == Protocol.RGET ? UcxDevice::longestGet : UcxDevice::longestPut;
        return able.isEmpty() || limit == 0 ? null : new LaneTeam(rank, protocol, able, limit, room);
    }

    @Override
    public UcxSend send(long length, boolean contiguous, long threshold) {
        if (length < threshold) {
            return eager(Cause.BELOW_THRESHOLD, length, contiguous);
        }
        boolean cannotFollowScheme = switch (scheme) {
            case GET -> get == null || !contiguous;
            // A put over tcp needs no key, so UCX plans one even for strided data, and then copies.
            case PUT ->
                put == null
                        || (!contiguous
                                && sender.lanes().stream()
                                        .noneMatch(lane ->
                                                lane.isBulk() && lane.near().isTcp()));
            case AUTO, AM -> false;
        };
        if ((cannotFollowScheme || rendezvousRails(rank) == 0) && rank.has(UcxTrait.STAYS_EAGER_WITHOUT_RENDEZVOUS)) {
            return eager(Cause.NO_RENDEZVOUS, length, contiguous);
        }
        if (!contiguous) {
            return copy(length, false).team().deliver(Cause.STRIDED, length);
        }
        boolean canGet = get != null && length >= UcxDevice.SHORTEST_GET;
        if (get != null && canGet && (scheme == Scheme.GET || !declines(get, length))) {
            return get.deliver(Cause.RECEIVER_GETS, length);
        }
        Costed copy = copy(length, true);
        if (put == null) {
            return copy.team().deliver(Cause.NO_BULK_LANE, length);
        }
        boolean puts = scheme == Scheme.PUT
                || (isOnTcp() ? costOfPut(put, length) < copy.cost() : put.bandwidth() > PUT_BEATS_COPY);
        return (puts ? put : copy.team())
                .deliver(canGet ? Cause.GET_DECLINED : puts ? Cause.CANNOT_GET : Cause.COPY_IS_CHEAPER, length);
    }

    private boolean isOnTcp() {
        return sender.first().near().isTcp();
    }

    private boolean declines(LaneTeam getters, long length) {
        // tcp cannot get, so a put may have more lanes. Their overhead then dwarfs every other cost.
        LaneTeam putters = direct(receiver.rank(), Protocol.PUT, receiver.able(UcxTransport::canPut, sender));
        long onTcp = putters == null
                ? 0
                : putters.lanes().stream().filter(lane -> lane.near().isTcp()).count();
        if (putters != null && onTcp > 0) {
            return (double) length * (1 / getters.bandwidth() - 1 / putters.bandwidth())
                    > (double) onTcp * UcxTransport.TCP.overhead() + putters.latency();
        }
        UcxDevice first = receiver.first().near();
        double extra = getters.latency() - first.latency() + getters.lanes().size() * GET_COST_PER_LANE;
        return receiver.rank().has(UcxTrait.DECLINES_COSTLY_GET)
                && extra > PUT_HANDSHAKE + 2 * first.transport().overhead();
    }

    private double costOfPut(LaneTeam putters, long length) {
        double handshake = 2 * UcxTransport.TCP.overhead()
                + sender.first().near().latency()
                + (rank.has(UcxTrait.COSTS_WHOLE_ROUNDS) ? 50e-9 : 150e-9);
        return TcpCost.of(rank, putters, 0, false, 0).of(length) + handshake;
    }

    private UcxSend eager(Cause cause, long length, boolean contiguous) {
        List<Costed> options = new ArrayList<>();
        for (boolean zeroCopy : ways(contiguous)) {
            if (length <= sender.first().near().room(zeroCopy) - WHOLE_HEADER) {
                LaneTeam whole = team(Protocol.EAGER, List.of(sender.first()), 1, zeroCopy);
                options.add(option(whole, 5e-9, zeroCopy, WHOLE_HEADER, length));
            }
        }
        int wholeOptions = options.size();
        for (boolean zeroCopy : ways(contiguous)) {
            LaneTeam team = team(Protocol.EAGER, copiers, rank.options().eagerRails() % 256, zeroCopy);
            options.add(option(team, 10e-9, zeroCopy, FIRST_HEADER, length));
        }
        Costed cheapest = cheapest(options);
        List<UcxSend.Piece> inOnePiece = List.of(new UcxSend.Piece(sender.first(), length, 1));
        return options.indexOf(cheapest) < wholeOptions
                ? new UcxSend(Protocol.EAGER, cause, copiers, List.of(), inOnePiece)
                : cheapest.team().deliver(cause, length);
    }

    private Costed copy(long length, boolean contiguous) {
        List<Costed> options = new ArrayList<>();
        for (boolean zeroCopy : ways(contiguous)) {
            LaneTeam team = team(Protocol.COPY, copiers, rendezvousRails(rank), zeroCopy);
            options.add(option(team, 10e-9, zeroCopy, FRAGMENT_HEADER, length));
        }
        return cheapest(options);
    }

    /** Whether each way to try is zero-copy. On verbs, zero-copy is taken wherever it is possible. */
    private List<Boolean> ways(boolean contiguous) {
        return contiguous && isOnTcp() ? List.of(false, true) : List.of(contiguous);
    }

    private LaneTeam team(Protocol protocol, List<UcxLane> lanes, int limit, boolean zeroCopy) {
        return new LaneTeam(rank, protocol, lanes, Math.max(1, limit), device -> device.room(zeroCopy));
    }

    /** On verbs all options cost the same here, so the first is taken. */
    private Costed option(LaneTeam team, double perFragment, boolean zeroCopy, int header, long length) {
        double cost = isOnTcp()
                ? TcpCost.of(rank, team, perFragment, !zeroCopy, header).of(length)
                : 0;
        return new Costed(team, cost);
    }

    private static Costed cheapest(List<Costed> options) {
        return options.stream().min(Comparator.comparingDouble(Costed::cost)).orElseThrow();
    }
}
