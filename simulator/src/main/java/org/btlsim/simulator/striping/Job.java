package org.btlsim.simulator.striping;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.btlsim.simulator.release.BtlFlag;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.StripingTrait;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.units.Size;
import org.jspecify.annotations.Nullable;

/** Blocking sends from one rank to another, in order ({@code pml_ob1_sendreq.h}, {@code pml_ob1_recvreq.c}). */
public final class Job {
    private static final int LONGEST_INLINE = 256;

    private final Connection connection;
    private final Release release;
    private final Cursors sender;
    private final Cursors receiver;

    Job(Connection connection) {
        this.connection = connection;
        this.release = connection.release();
        this.sender = new Cursors(connection.sender());
        this.receiver = new Cursors(connection.receiver());
    }

    /** Splits the next message. It costs the same whatever the size. */
    public Split send(Size size, Datatype datatype) {
        Weighted first = sender.nextEager();
        boolean triesInline = release.has(StripingTrait.TRIES_INLINE_FIRST);
        boolean inline = triesInline && first.component().sendsInline() && size.bytes() <= LONGEST_INLINE;
        if (triesInline && !inline) {
            first = sender.nextEager();
        }
        long room = first.component().eagerLimit() - release.headerBytes();
        if (inline || size.bytes() <= room) {
            Stripe whole = Stripe.of(Stripe.Kind.FIRST, first, size.bytes());
            return new Split(size, Protocol.EAGER, Split.Reason.FITS_ONE_FRAGMENT, List.of(whole), null);
        }
        boolean contiguous = datatype == Datatype.CONTIGUOUS;
        List<Weighted> offered =
                contiguous ? Division.heaviestFirst(sender.nextRailsForWhole(size.bytes())) : List.of();
        if (offered.isEmpty()) {
            long head = Math.min(room, first.component().rndvEagerLimit());
            return new Rendezvous(size, first, head).answer(contiguous, false);
        }
        boolean mayGet = offered.size() == 1 || release.has(StripingTrait.RGET_FROM_HEAVIEST);
        if (mayGet && offered.get(0).component().has(BtlFlag.GET)) {
            return get(size, offered.get(0));
        }
        // The header of an offer carries no data, and takes the heaviest RDMA rail in place of the eager one.
        return new Rendezvous(size, offered.get(0), 0).answer(true, true);
    }

    /** The state of all cursors: the same state and size give the same split. */
    List<List<Integer>> positions() {
        return List.of(sender.positions(), receiver.positions());
    }

    private Split get(Size size, Weighted rail) {
        boolean readable = isHeardIn(connection.receiver().rdma(), rail);
        List<Stripe> stripes =
                List.of(Stripe.of(Stripe.Kind.FIRST, rail, 0), Stripe.of(Stripe.Kind.GET, rail, size.bytes()));
        return new Split(
                size, Protocol.RGET, Split.Reason.RAIL_HAS_GET, stripes, readable ? null : Hazard.RECEIVER_CANNOT_GET);
    }

    private boolean isHeardIn(List<Weighted> receiversList, Weighted sent) {
        Optional<Channel> heard = connection.hearing(sent.channel());
        return heard.isPresent() && Endpoint.holds(receiversList, heard.get());
    }

    /** One message from its rendezvous header on: the receiver claims a part for puts, and the sender sends the rest. */
    private final class Rendezvous {
        private final Size size;
        private final Weighted first;
        private final List<Stripe> stripes = new ArrayList<>();
        private long done;
        private @Nullable Hazard hazard;

        Rendezvous(Size size, Weighted first, long head) {
            this.size = size;
            this.first = first;
            this.done = head;
            stripes.add(Stripe.of(Stripe.Kind.FIRST, first, head));
        }

        Split answer(boolean contiguous, boolean offered) {
            List<Weighted> window = receiverRdmaRails();
            boolean mayPut = contiguous && !window.isEmpty();
            List<Weighted> accepted = mayPut && offered ? receiver.nextRailsForWhole(size.bytes()) : List.of();
            if (!accepted.isEmpty()) {
                put(accepted, size.bytes());
                return new Split(size, Protocol.PUT, Split.Reason.OFFERED_AND_ACCEPTED, stripes, hazard);
            }
            boolean pipelined = mayPut && size.bytes() > connection.receiver().pipelineThreshold() && putMiddle(window);
            sendRest(pipelined);
            Split.Reason reason =
                    offered ? Split.Reason.NOT_ACCEPTED : contiguous ? Split.Reason.NOT_OFFERED : Split.Reason.STRIDED;
            return new Split(size, pipelined ? Protocol.PIPELINE : Protocol.COPY, reason, stripes, hazard);
        }

        /** Where latency filters the rails, merely counting them moves the window. */
        private List<Weighted> receiverRdmaRails() {
            return release.has(StripingTrait.RDMA_NEEDS_LOWEST_LATENCY)
                    ? receiver.nextWindow()
                    : connection.receiver().rdma();
        }

        private boolean putMiddle(List<Weighted> counted) {
            long middle = size.bytes() - connection.receiver().pipelineTail() - done;
            List<Weighted> window = receiver.nextWindow();
            if (middle > 0 && window.isEmpty()) {
                hazard = Hazard.NO_RAIL_FOR_PUTS;
            }
            if (middle > 0) {
                put(window.isEmpty() ? counted : window, middle);
            }
            return middle > 0;
        }

        private void put(List<Weighted> rails, long bytes) {
            for (Division.Share share : Division.divide(rails, bytes)) {
                Channel asked = share.rail().channel();
                Optional<Channel> answering = connection.answering(asked);
                if (answering.isEmpty() || !Endpoint.holds(connection.sender().rdma(), answering.get())) {
                    hazard = Hazard.SENDER_CANNOT_PUT;
                }
                Rail near = answering.isPresent() ? answering.get().near() : asked.far();
                Rail far = answering.isPresent() ? answering.get().far() : asked.near();
                stripes.add(new Stripe(Stripe.Kind.PUT, near, far, share.bytes(), share.rail()));
            }
            if (connection.receiver().putDepth() == 0) {
                hazard = Hazard.ZERO_LIMIT;
            }
            done += bytes;
        }

        private void sendRest(boolean pipelined) {
            if (done == size.bytes()) {
                return;
            }
            for (Division.Share share : Division.divide(sender.nextSendRails(), size.bytes() - done)) {
                stripes.add(Stripe.of(Stripe.Kind.SEND, share.rail(), share.bytes()));
            }
            if (connection.sender().maxSend() == 0
                    || (!pipelined && connection.sender().sendDepth() == 0)) {
                hazard = Hazard.ZERO_LIMIT;
            }
            // The completion of a put flushes the queued acknowledgement, so a pipeline gets through.
            if (!pipelined
                    && release.has(StripingTrait.ACKNOWLEDGES_ON_ARRIVAL_MODULE)
                    && !isHeardIn(connection.receiver().eager(), first)) {
                hazard = Hazard.UNACKNOWLEDGED;
            }
        }
    }
}
