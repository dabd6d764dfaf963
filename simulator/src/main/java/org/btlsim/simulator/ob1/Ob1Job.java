package org.btlsim.simulator.ob1;

import java.util.ArrayList;
import java.util.List;
import org.btlsim.simulator.release.BtlFlag;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.StripingTrait;
import org.btlsim.simulator.striping.Datatype;
import org.btlsim.simulator.striping.Job;
import org.btlsim.simulator.striping.Split;
import org.btlsim.simulator.units.Size;

/** Blocking sends from one rank to another, in order ({@code pml_ob1_sendreq.h}). */
final class Ob1Job implements Job {
    private static final int LONGEST_INLINE = 256;

    private final Ob1Connection connection;
    private final Release release;
    private final Cursors sender;
    private final Cursors receiver;
    private final Sockets sockets;
    private final EagerRings rings = new EagerRings();

    Ob1Job(Ob1Connection connection) {
        this.connection = connection;
        this.release = connection.release();
        this.sender = new Cursors(connection.sender());
        this.receiver = new Cursors(connection.receiver());
        this.sockets = new Sockets(connection);
    }

    @Override
    public Split send(Size size, Datatype datatype) {
        Exchange exchange = new Exchange(connection, sender, receiver, sockets, rings, size);
        Weighted first = sender.nextEager();
        boolean triesInline = release.has(StripingTrait.TRIES_INLINE_FIRST);
        boolean inline = triesInline && size.bytes() <= LONGEST_INLINE && sendsInline(first);
        if (triesInline && !inline) {
            first = sender.nextEager();
        }
        long room = first.component().eagerLimit() - release.headerBytes();
        // Where nothing checks the limit, a room below 0 wraps round and takes every message.
        if (inline || size.bytes() <= room || room < 0) {
            return exchange.eager(first);
        }
        boolean contiguous = datatype == Datatype.CONTIGUOUS;
        List<Weighted> offered = contiguous ? sender.nextRailsForWhole(size.bytes()) : List.of();
        if (offered.isEmpty()) {
            long head = Math.min(room, first.component().rndvEagerLimit());
            if (first.component().buffers() != null) {
                head = Math.max(0, Math.min(head, first.component().maxSendSize() - Ob1Split.HEADER_BYTES));
            }
            return exchange.rendezvous(first, head, contiguous ? Ob1Split.Reason.NOT_OFFERED : Ob1Split.Reason.STRIDED);
        }
        // The header of an offer carries no data, and takes the heaviest RDMA rail in place of the eager one.
        Weighted heaviest = Division.heaviestFirst(offered).get(0);
        boolean mayGet = offered.size() == 1 || release.has(StripingTrait.RGET_FROM_HEAVIEST);
        return mayGet && heaviest.component().has(BtlFlag.GET)
                ? exchange.get(heaviest)
                : exchange.rendezvous(heaviest, 0, Ob1Split.Reason.NOT_ACCEPTED);
    }

    /** With the eager cursor that many places on, as synchronous and persistent sends may leave it. */
    Ob1Job afterTurns(int turns) {
        for (int turn = 0; turn < turns; turn++) {
            sender.nextEager();
        }
        return this;
    }

    private boolean sendsInline(Weighted entry) {
        return switch (entry.component().kind().inline()) {
            case NO -> false;
            case YES -> true;
            case ONCE_CONNECTED -> sockets.isOpen(entry.channel());
        };
    }

    @Override
    public List<Integer> state() {
        List<Integer> state = new ArrayList<>(sender.positions());
        state.addAll(receiver.positions());
        state.add(sockets.count());
        state.add(rings.count());
        return state;
    }
}
