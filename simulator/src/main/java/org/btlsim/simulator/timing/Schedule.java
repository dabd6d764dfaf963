package org.btlsim.simulator.timing;

import java.util.ArrayList;
import java.util.List;
import org.btlsim.simulator.striping.Connection;
import org.btlsim.simulator.striping.Protocol;
import org.btlsim.simulator.striping.Split;
import org.btlsim.simulator.striping.Stripe;
import org.btlsim.simulator.units.Time;

/** Lays the stripes of one message out in time. */
public final class Schedule {

    private final Connection connection;
    private final Split split;
    private final List<Stripe> stripes;
    private final List<Wire> wires;

    /** For each stripe after the first, in seconds from the end of the handshake. */
    private final double[] start;

    private final double[] end;
    private final Bottleneck[] cause;

    /** The wires are those of the split's stripes, in their order. */
    Schedule(Connection connection, Split split, List<Wire> wires) {
        this.connection = connection;
        this.split = split;
        this.stripes = split.stripes();
        this.wires = wires;
        this.start = new double[stripes.size()];
        this.end = new double[stripes.size()];
        this.cause = new Bottleneck[stripes.size()];
    }

    Delivery lay(List<LimitedWires> limits, Pacing pacing) {
        double head = headSeconds(limits);
        double latency = wires.get(0).latency().seconds();
        List<Delivery.Span> spans = new ArrayList<>(stripes.size());
        spans.add(span(0, 0, latency + head));
        if (stripes.size() == 1) {
            return new Delivery(spans.get(0).end(), head < latency ? Bottleneck.LATENCY : cause[0], spans);
        }
        fillWires();
        pacing.pace(this);
        limits.forEach(this::share);
        // In a rendezvous the header goes out, and an acknowledgement or a request for data comes back.
        double handshake = head + (split.protocol() == Protocol.EAGER ? 0 : 2 * latency);
        int last = 1;
        for (int i = 1; i < stripes.size(); i++) {
            spans.add(span(
                    i,
                    handshake + start[i],
                    handshake + end[i] + wires.get(i).latency().seconds()));
            last = spans.get(i).end().compareTo(spans.get(last).end()) > 0 ? i : last;
        }
        Time time = spans.get(last).end();
        return new Delivery(time, head + end[last] < time.seconds() / 2 ? Bottleneck.LATENCY : cause[last], spans);
    }

    private Delivery.Span span(int stripe, double from, double to) {
        return new Delivery.Span(stripes.get(stripe), Time.ofSeconds(from), Time.ofSeconds(to));
    }

    private double headSeconds(List<LimitedWires> limits) {
        Wire wire = wires.get(0);
        long bytes = stripes.get(0).bytes();

        // A measured time covers the header, and the empty one of an offer is part of the data's time.
        boolean measured = wire.isMeasured();
        double seconds = measured && bytes == 0 && stripes.size() > 1
                ? 0
                : wire.seconds(measured ? bytes : bytes + split.headerBytes());
        cause[0] = Bottleneck.rail(wire);
        for (LimitedWires limit : limits) {
            double limited = limit.seconds(each -> each == wire ? (double) bytes : 0);
            if (limited > seconds) {
                seconds = limited;
                cause[0] = limit.name();
            }
        }
        return seconds;
    }

    /** Stripes on one wire run side by side, so none is sure to be done before all are. */
    private void fillWires() {
        for (int i = 1; i < stripes.size(); i++) {
            Wire wire = wires.get(i);
            long head = wire == wires.get(0) ? stripes.get(0).bytes() : 0;
            long bytes = bytesOn(wire);
            end[i] = head == 0 ? wire.seconds(bytes) : Math.max(0, wire.seconds(head + bytes) - wire.seconds(head));
            cause[i] = Bottleneck.rail(wire);
        }
    }

    private void share(LimitedWires limit) {
        double seconds = limit.seconds(wire -> (double) bytesOn(wire));
        for (int i = 1; i < stripes.size(); i++) {
            if (limit.wires().contains(wires.get(i))) {
                delay(i, seconds, limit.name());
            }
        }
    }

    public Connection connection() {
        return connection;
    }

    public Split split() {
        return split;
    }

    /** The wire of the split's stripe at that position. */
    public Wire wire(int stripe) {
        return wires.get(stripe);
    }

    /** Lets a stripe start only that many seconds after the handshake. Returns when it then ends. */
    public double startAt(int stripe, double seconds, Bottleneck why) {
        start[stripe] = seconds;
        double done = seconds + wires.get(stripe).seconds(stripes.get(stripe).bytes());
        if (seconds > 0) {
            delay(stripe, done, why);
        }
        return done;
    }

    /** Lets a stripe end no sooner than that many seconds after the handshake. */
    public void delay(int stripe, double until, Bottleneck why) {
        if (until > end[stripe]) {
            end[stripe] = until;
            cause[stripe] = why;
        }
    }

    private long bytesOn(Wire wire) {
        long bytes = 0;
        for (int i = 1; i < stripes.size(); i++) {
            bytes += wires.get(i) == wire ? stripes.get(i).bytes() : 0;
        }
        return bytes;
    }
}
