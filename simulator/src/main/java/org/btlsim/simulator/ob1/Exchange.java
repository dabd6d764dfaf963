package org.btlsim.simulator.ob1;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.btlsim.simulator.ob1.btl.Channel;
import org.btlsim.simulator.release.StripingTrait;
import org.btlsim.simulator.scenario.Rail;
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
    private final Size size;
    private final List<Stripe> stripes = new ArrayList<>();
    private final List<Weighted> chosen = new ArrayList<>();
    private @Nullable Ob1Hazard hazard;

    Exchange(Ob1Connection connection, Cursors sender, Cursors receiver, Sockets sockets, Size size) {
        this.connection = connection;
        this.sender = sender;
        this.receiver = receiver;
        this.sockets = sockets;
        this.size = size;
        this.hazard = connection.overrunsEndpoints() ? Ob1Hazard.UNLIKE_LINKS : null;
    }

    Ob1Split eager(Weighted rail) {
        send(Stripe.Kind.FIRST, rail, size.bytes());
        return split(Protocol.EAGER, Ob1Split.Reason.FITS_ONE_FRAGMENT);
    }

    Ob1Split get(Weighted rail) {
        send(Stripe.Kind.FIRST, rail, 0);
        meetIf(!isHeard(rail, connection.receiver()::isInRdmaList), Ob1Hazard.RECEIVER_CANNOT_GET);
        add(Stripe.Kind.GET, rail, size.bytes());
        return split(Protocol.RGET, Ob1Split.Reason.RAIL_HAS_GET);
    }

    /** The reason is the one to give if the message is not put whole. */
    Ob1Split rendezvous(Weighted first, long head, Ob1Split.Reason reason) {
        send(Stripe.Kind.FIRST, first, head);
        List<Weighted> counted = receiversRdmaRails();
        boolean mayPut = reason != Ob1Split.Reason.STRIDED && !counted.isEmpty();
        List<Weighted> accepted =
                mayPut && reason == Ob1Split.Reason.NOT_ACCEPTED ? receiver.nextRailsForWhole(size.bytes()) : List.of();
        if (!accepted.isEmpty()) {
            put(accepted, size.bytes());
            return split(Protocol.PUT, Ob1Split.Reason.OFFERED_AND_ACCEPTED);
        }
        boolean pipelines = mayPut && size.bytes() > connection.receiver().pipelineThreshold();
        List<Weighted> window = pipelines ? receiver.nextPipelineRails() : List.of();
        long middle =
                pipelines ? Math.max(0, size.bytes() - connection.receiver().pipelineTail() - head) : 0;
        long rest = size.bytes() - head - middle;
        if (rest > 0) {
            acknowledge(first, middle > 0);
        }
        if (middle > 0) {
            meetIf(window.isEmpty(), Ob1Hazard.NO_RAIL_FOR_PUTS);
            put(window.isEmpty() ? counted : window, middle);
        }
        if (rest > 0) {
            Endpoint limits = connection.sender();
            meetIf(limits.maxSend() == 0 || (middle == 0 && limits.sendDepth() == 0), Ob1Hazard.ZERO_LIMIT);
            Division.divide(sender.nextSendRails(), rest)
                    .forEach(share -> send(Stripe.Kind.SEND, share.rail(), share.bytes()));
        }
        return split(middle > 0 ? Protocol.PIPELINE : Protocol.COPY, reason);
    }

    /** Where latency filters the rails, merely counting them moves the window. */
    private List<Weighted> receiversRdmaRails() {
        return connection.release().has(StripingTrait.RDMA_NEEDS_LOWEST_LATENCY)
                ? receiver.nextWindow()
                : connection.receiver().rdma();
    }

    private void acknowledge(Weighted first, boolean withPuts) {
        if (connection.release().has(StripingTrait.ACKNOWLEDGES_ON_NEXT_EAGER_MODULE)) {
            meetIf(sockets.answering(receiver.nextEager().channel()).isEmpty(), Ob1Hazard.CONNECTION_DROPPED);
        } else if (connection.release().has(StripingTrait.ACKNOWLEDGES_ONLY_ON_EAGER_MODULE)) {
            // The completion of a put flushes the queued acknowledgement, so a pipeline gets through.
            meetIf(!withPuts && !isHeard(first, connection.receiver()::isInEagerList), Ob1Hazard.UNACKNOWLEDGED);
        }
    }

    private void put(List<Weighted> rails, long bytes) {
        meetIf(connection.receiver().putDepth() == 0, Ob1Hazard.ZERO_LIMIT);
        for (Division.Share share : Division.divide(rails, bytes)) {
            Channel asked = share.rail().channel();
            Channel answering = sockets.answering(asked).orElse(null);
            meetIf(answering == null, Ob1Hazard.CONNECTION_DROPPED);
            meetIf(answering != null && !connection.sender().isInRdmaList(answering), Ob1Hazard.SENDER_CANNOT_PUT);
            Rail near = answering == null ? asked.far() : answering.near();
            Rail far = answering == null ? asked.near() : answering.far();
            stripes.add(new Stripe(Stripe.Kind.PUT, near, far, share.bytes()));
            chosen.add(share.rail());
        }
    }

    private void send(Stripe.Kind kind, Weighted rail, long bytes) {
        Channel hearing = sockets.hearing(rail.channel()).orElse(null);
        meetIf(hearing == null, Ob1Hazard.CONNECTION_DROPPED);
        if (hearing != null && hearing.isTcp()) {
            long longest = kind == Stripe.Kind.SEND ? rail.component().maxSendSize() : Long.MAX_VALUE;
            long buffer = Math.max(
                    hearing.component().eagerLimit(), hearing.component().maxSendSize());
            meetIf(Math.min(bytes + Ob1Split.HEADER_BYTES, longest) > buffer, Ob1Hazard.FRAGMENT_TOO_LONG);
        }
        add(kind, rail, bytes);
    }

    private void add(Stripe.Kind kind, Weighted rail, long bytes) {
        stripes.add(new Stripe(kind, rail.channel().near(), rail.channel().far(), bytes));
        chosen.add(rail);
    }

    private boolean isHeard(Weighted sent, Predicate<Channel> inReceiversList) {
        return sockets.hearing(sent.channel()).filter(inReceiversList).isPresent();
    }

    /** The first hazard is the one that ends the job. */
    private void meetIf(boolean condition, Ob1Hazard met) {
        if (condition && hazard == null) {
            hazard = met;
        }
    }

    private Ob1Split split(Protocol protocol, Ob1Split.Reason reason) {
        return new Ob1Split(size, protocol, reason, stripes, chosen, hazard);
    }
}
