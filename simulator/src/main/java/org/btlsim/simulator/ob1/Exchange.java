package org.btlsim.simulator.ob1;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.btlsim.simulator.ob1.btl.Channel;
import org.btlsim.simulator.ob1.btl.Component;
import org.btlsim.simulator.ob1.btl.VerbsBuffers;
import org.btlsim.simulator.release.StripingTrait;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.striping.Hazard;
import org.btlsim.simulator.striping.Protocol;
import org.btlsim.simulator.striping.Stripe;
import org.btlsim.simulator.units.Size;
import org.jspecify.annotations.Nullable;

/** One message from its first fragment on: what the receiver asks for ({@code pml_ob1_recvreq.c}), and what is sent. */
final class Exchange {

    private final Ob1Connection connection;
    private final Cursors sender;
    private final Cursors receiver;
    private final Sockets sockets;
    private final EagerRings rings;
    private final Size size;
    private final List<Stripe> stripes = new ArrayList<>();
    private final List<Weighted> chosen = new ArrayList<>();
    private @Nullable Hazard hazard;

    Exchange(Ob1Connection connection, Cursors sender, Cursors receiver, Sockets sockets, EagerRings rings, Size size) {
        this.rings = rings;
        this.connection = connection;
        this.sender = sender;
        this.receiver = receiver;
        this.sockets = sockets;
        this.size = size;
        this.hazard = connection.overrunsEndpoints() ? Ob1Hazard.UNLIKE_LINKS : null;
        meetIf(connection.sender().misreadsList(), Ob1Hazard.UNLIKE_NICS);
    }

    Ob1Split eager(Weighted rail) {
        sendFirst(rail, size.bytes(), Ob1Split.MATCH_HEADER_BYTES);
        return split(Protocol.EAGER, Ob1Split.Reason.FITS_ONE_FRAGMENT);
    }

    Ob1Split get(Weighted rail) {
        sendFirst(rail, 0, Ob1Split.HEADER_BYTES);
        meetIf(!isHeard(rail, connection.receiver()::isInRdmaList), Ob1Hazard.RECEIVER_CANNOT_GET);
        add(Stripe.Kind.GET, rail, size.bytes());
        sockets.hearing(rail.channel()).ifPresent(hearing -> answer(hearing, 1));
        return split(Protocol.RGET, Ob1Split.Reason.RAIL_HAS_GET);
    }

    /** The reason is the one to give if the message is not put whole. */
    Ob1Split rendezvous(Weighted first, long head, Ob1Split.Reason reason) {
        sendFirst(first, head, Ob1Split.HEADER_BYTES);
        List<Weighted> counted = receiversRdmaRails();
        boolean mayPut = reason != Ob1Split.Reason.STRIDED && !counted.isEmpty();
        List<Weighted> accepted =
                mayPut && reason == Ob1Split.Reason.NOT_ACCEPTED ? receiver.nextRailsForWhole(size.bytes()) : List.of();
        if (!accepted.isEmpty()) {
            put(ask(null, accepted, size.bytes()));
            return stripes.stream().anyMatch(stripe -> stripe.kind() == Stripe.Kind.SEND)
                    ? split(Protocol.PIPELINE, Ob1Split.Reason.PUTS_TOO_LONG)
                    : split(Protocol.PUT, Ob1Split.Reason.OFFERED_AND_ACCEPTED);
        }
        boolean pipelines = mayPut && size.bytes() > connection.receiver().pipelineThreshold();
        List<Weighted> window = pipelines ? receiver.nextPipelineRails() : List.of();
        // A tail longer than the message makes its start wrap round, and is then cut to nothing.
        long wanted = connection.receiver().pipelineTail();
        long tail = wanted > size.bytes() ? 0 : wanted;
        long middle = pipelines ? Math.max(0, size.bytes() - tail - head) : 0;
        long rest = size.bytes() - head - middle;
        Channel acknowledging = rest > 0 ? acknowledging(first, middle > 0) : null;
        meetIf(middle > 0 && window.isEmpty(), Ob1Hazard.NO_RAIL_FOR_PUTS);
        put(ask(acknowledging, window.isEmpty() ? counted : window, middle));
        if (rest > 0) {
            Endpoint limits = connection.sender();
            meetIf(limits.maxSend() == 0 || (middle == 0 && limits.sendDepth() == 0), Ob1Hazard.ZERO_LIMIT);
            sendRanges(rest, 1);
        }
        return split(middle > 0 ? Protocol.PIPELINE : Protocol.COPY, reason);
    }

    /** Where latency filters the rails, merely counting them moves the window. */
    private List<Weighted> receiversRdmaRails() {
        return connection.release().has(StripingTrait.RDMA_NEEDS_LOWEST_LATENCY)
                ? receiver.nextWindow()
                : connection.receiver().rdma();
    }

    /** The receiver's channel that carries its acknowledgement. */
    private @Nullable Channel acknowledging(Weighted first, boolean withPuts) {
        if (connection.release().has(StripingTrait.ACKNOWLEDGES_ON_NEXT_EAGER_MODULE)) {
            return receiver.nextEager().channel();
        }
        if (connection.release().has(StripingTrait.ACKNOWLEDGES_ONLY_ON_EAGER_MODULE)) {
            // The completion of a put flushes the queued acknowledgement, so a pipeline gets through.
            meetIf(!withPuts && !isHeard(first, connection.receiver()::isInEagerList), Ob1Hazard.UNACKNOWLEDGED);
        }
        return sockets.hearing(first.channel()).orElse(null);
    }

    /** The receiver's answer: any acknowledgement, and at once as many requests for puts as it may have under way. */
    private List<Division.Share> ask(@Nullable Channel acknowledging, List<Weighted> rails, long bytes) {
        List<Division.Share> shares = bytes == 0 ? List.of() : Division.divide(rails, bytes);
        meetIf(bytes > 0 && connection.receiver().putDepth() == 0, Ob1Hazard.ZERO_LIMIT);
        if (connection.release().has(StripingTrait.VERBS_HAS_OOB)) {
            Stream<Channel> asking = shares.stream()
                    .limit(connection.receiver().putDepth())
                    .map(share -> share.rail().channel());
            sockets.openTogether(
                    Stream.concat(Stream.ofNullable(acknowledging), asking).toList());
        }
        if (acknowledging != null) {
            answer(acknowledging, 1);
        }
        return shares;
    }

    private void put(List<Division.Share> shares) {
        for (Division.Share share : shares) {
            Channel asked = share.rail().channel();
            long piece = asked.component().putPiece();
            long pieces = (share.bytes() + piece - 1) / piece;
            Channel answering = answer(asked, pieces);
            long bytes = share.bytes();
            if (answering != null) {
                meetIf(!connection.sender().isInRdmaList(answering), Ob1Hazard.SENDER_CANNOT_PUT);
                meetIf(rings.loses(answering, asked, pieces), Ob1Hazard.UNLIKE_RINGS);
                long limit = answering.component().putLimit();
                bytes -= piece > limit ? sendRanges(piece, share.bytes() / piece) : 0;
                bytes -= share.bytes() % piece > limit ? sendRanges(share.bytes() % piece, 1) : 0;
            }
            if (bytes > 0) {
                Rail near = answering == null ? asked.far() : answering.near();
                Rail far = answering != null && asked.isTcp() ? answering.far() : asked.near();
                stripes.add(new Stripe(Stripe.Kind.PUT, near, far, bytes));
                chosen.add(share.rail());
            }
        }
    }

    /** Control fragments from the receiver. Gives the sender's channel that hears them, if one does. */
    private @Nullable Channel answer(Channel asked, long fragments) {
        Channel answering = sockets.answering(asked).orElse(null);
        meetIfUnheard(asked, answering, connection.sender());
        meetIf(answering != null && rings.loses(asked, answering, fragments), Ob1Hazard.UNLIKE_RINGS);
        return answering;
    }

    private void sendFirst(Weighted rail, long bytes, int header) {
        Channel hearing = deliver(rail.channel(), bytes + header);
        if (hearing != null) {
            long room =
                    Math.min(rail.component().eagerLimit(), hearing.component().eagerLimit());
            meetIf(bytes + header < room && rings.loses(rail.channel(), hearing, 1), Ob1Hazard.UNLIKE_RINGS);
        }
        add(Stripe.Kind.FIRST, rail, bytes);
    }

    /** Ranges of one length, each divided over the send rails whose turn it is. Gives their bytes. */
    private long sendRanges(long length, long ranges) {
        // After as many ranges as the list has rails, its cursor is where it was.
        int period = connection.sender().send().size();
        long rounds = ranges / period;
        Map<Weighted, Long> sums = new LinkedHashMap<>();
        long divisions = (rounds > 0 ? period : 0) + ranges % period;
        for (int i = 0; i < divisions; i++) {
            for (Division.Share share : Division.divide(sender.nextSendRails(), length)) {
                sendFragments(share);
                sums.merge(share.rail(), share.bytes() * (rounds > 0 && i < period ? rounds : 1), Long::sum);
            }
        }
        sums.forEach((rail, bytes) -> add(Stripe.Kind.SEND, rail, bytes));
        return length * ranges;
    }

    /** Only the longest and the last can differ in the buffer that they meet. */
    private void sendFragments(Division.Share share) {
        long room = share.rail().component().maxSendSize() - Ob1Split.HEADER_BYTES;
        if (room > 0 && share.bytes() >= room) {
            deliver(share.rail().channel(), room + Ob1Split.HEADER_BYTES);
        }
        long last = room > 0 ? share.bytes() % room : share.bytes();
        if (last > 0) {
            deliver(share.rail().channel(), last + Ob1Split.HEADER_BYTES);
        }
    }

    /** One fragment, with its header. Gives the receiver's channel that hears it, if one does. */
    private @Nullable Channel deliver(Channel sent, long length) {
        Channel hearing = sockets.hearing(sent).orElse(null);
        meetIfUnheard(sent, hearing, connection.receiver());
        if (hearing == null) {
            return null;
        }
        Component theirs = hearing.component();
        meetIf(
                hearing.isTcp() && length > Math.max(theirs.eagerLimit(), theirs.maxSendSize()),
                Ob1Hazard.FRAGMENT_TOO_LONG);
        VerbsBuffers own = sent.component().buffers();
        if (own != null) {
            OptionalInt queue = own.queueFor(length);
            meetIf(queue.isEmpty(), Ob1Hazard.FITS_NO_QUEUE);
            meetIf(!requireNonNull(theirs.buffers()).holds(queue.orElse(0), length), Ob1Hazard.OVERRUNS_QUEUE);
        }
        return hearing;
    }

    private void meetIfUnheard(Channel sent, @Nullable Channel hearing, Endpoint other) {
        meetIf(
                hearing == null,
                sent.isTcp() || sent.sharesNetwork() ? Ob1Hazard.CONNECTION_DROPPED : Ob1Hazard.NO_NAMESAKE);
        meetIf(hearing != null && !other.listensOn(hearing), Ob1Hazard.NOT_POLLED);
    }

    private void add(Stripe.Kind kind, Weighted rail, long bytes) {
        Channel channel = rail.channel();
        Rail far = channel.isTcp()
                ? channel.far()
                : sockets.hearing(channel).map(Channel::near).orElse(channel.far());
        stripes.add(new Stripe(kind, channel.near(), far, bytes));
        chosen.add(rail);
    }

    private boolean isHeard(Weighted sent, Predicate<Channel> inReceiversList) {
        return sockets.hearing(sent.channel()).filter(inReceiversList).isPresent();
    }

    /** The first hazard is the one that ends the job. */
    private void meetIf(boolean condition, Hazard met) {
        if (condition && hazard == null) {
            hazard = met;
        }
    }

    private Ob1Split split(Protocol protocol, Ob1Split.Reason reason) {
        return new Ob1Split(size, protocol, reason, stripes, chosen, hazard);
    }
}
