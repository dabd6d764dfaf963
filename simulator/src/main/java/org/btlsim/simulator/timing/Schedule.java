package org.btlsim.simulator.timing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.ob1.btl.Component;
import org.btlsim.simulator.striping.Connection;
import org.btlsim.simulator.striping.Protocol;
import org.btlsim.simulator.striping.Split;
import org.btlsim.simulator.striping.Stripe;
import org.btlsim.simulator.units.Time;

/** Lays the stripes of one message out in time. */
final class Schedule {
    private static final int MATCH_HEADER_BYTES = 14;

    /**
     * What Linux lets a socket queue before a write blocks. It tunes this itself, up to 4 MiB; this figure fits
     * the recorded times.
     */
    private static final double AUTOTUNED_SOCKET_BYTES = 820_000;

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

    Transfer lay(List<SharedLimit> limits) {
        double head = headSeconds(limits);
        double latency = wires.get(0).latency().seconds();
        List<Transfer.Span> spans = new ArrayList<>(stripes.size());
        spans.add(span(0, 0, latency + head));
        if (stripes.size() == 1) {
            return new Transfer(spans.get(0).end(), head < latency ? Bottleneck.LATENCY : cause[0], spans);
        }
        fillWires();
        queuePuts();
        if (split.protocol() == Protocol.COPY) {
            dealFragments();
        }
        limits.forEach(this::share);
        // The header goes out, and an acknowledgement or a request for data comes back.
        double handshake = head + 2 * latency;
        int last = 1;
        for (int i = 1; i < stripes.size(); i++) {
            spans.add(span(
                    i,
                    handshake + start[i],
                    handshake + end[i] + wires.get(i).latency().seconds()));
            last = spans.get(i).end().compareTo(spans.get(last).end()) > 0 ? i : last;
        }
        Time time = spans.get(last).end();
        return new Transfer(time, head + end[last] < time.seconds() / 2 ? Bottleneck.LATENCY : cause[last], spans);
    }

    private Transfer.Span span(int stripe, double from, double to) {
        return new Transfer.Span(stripes.get(stripe), Time.ofSeconds(from), Time.ofSeconds(to));
    }

    private double headSeconds(List<SharedLimit> limits) {
        Wire wire = wires.get(0);
        long bytes = stripes.get(0).bytes();
        long header = split.protocol() == Protocol.EAGER ? MATCH_HEADER_BYTES : Stripe.HEADER_BYTES;
        // A measured time covers the header, and the empty one of an offer is part of the data's time.
        boolean measured = wire.isMeasured();
        double seconds =
                measured && bytes == 0 && stripes.size() > 1 ? 0 : wire.seconds(measured ? bytes : bytes + header);
        cause[0] = rail(wire);
        for (SharedLimit limit : limits) {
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
            cause[i] = rail(wire);
        }
    }

    /** Each put takes the slot that is free first. */
    private void queuePuts() {
        int depth = Math.max(1, connection.receiver().putDepth());
        PriorityQueue<Double> busyUntil = new PriorityQueue<>();
        for (int i = 1; i < stripes.size(); i++) {
            if (stripes.get(i).kind() == Stripe.Kind.PUT) {
                start[i] = busyUntil.size() < depth ? 0 : busyUntil.remove();
                double done = start[i] + wires.get(i).seconds(stripes.get(i).bytes());
                busyUntil.add(done);
                if (start[i] > 0) {
                    delay(i, done, new Bottleneck(Bottleneck.Kind.PUT_SLOTS, ""));
                }
            }
        }
    }

    /** ob1 throttles fragments only when no part of the message goes by RDMA. */
    private void dealFragments() {
        List<FragmentTurns.Quota> quotas = new ArrayList<>();
        Map<String, Double> buffers = new HashMap<>();
        for (int i = 1; i < stripes.size(); i++) {
            Component component = stripes.get(i).chosen().component();
            long limit = component.maxSendSize() - Stripe.HEADER_BYTES;
            double fragment = (double) (limit > 0 ? limit : stripes.get(i).bytes());
            quotas.add(new FragmentTurns.Quota(
                    wires.get(i).near().name(),
                    (double) stripes.get(i).bytes() / fragment,
                    fragment / wires.get(i).payloadRate().toBytesPerSecond(),
                    Math.max(1, connection.sender().sendDepth())
                            + buffers.computeIfAbsent(component.name(), name -> socketBytes(component)) / fragment));
        }
        FragmentTurns turns = new FragmentTurns(quotas);
        for (int i = 1; i < stripes.size(); i++) {
            FragmentTurns.Finish finish = turns.finish(quotas.get(i - 1));
            if (finish.waitedFor() != null) {
                delay(i, finish.seconds(), new Bottleneck(Bottleneck.Kind.FRAGMENT_TURNS, finish.waitedFor()));
            }
        }
    }

    private double socketBytes(Component component) {
        Configuration configuration = connection.sender().rank().configuration();
        String parameter = component.parameter("sndbuf");
        if (configuration.release().parameters().find(parameter).isEmpty()) {
            return 0;
        }
        // Linux doubles what it is asked for.
        long asked = configuration
                .number(parameter)
                .orElse(configuration.release().parameters().defaultNumber(parameter));
        return asked > 0 ? 2.0 * (double) asked : AUTOTUNED_SOCKET_BYTES;
    }

    private void share(SharedLimit limit) {
        double seconds = limit.seconds(wire -> (double) bytesOn(wire));
        for (int i = 1; i < stripes.size(); i++) {
            if (limit.wires().contains(wires.get(i))) {
                delay(i, seconds, limit.name());
            }
        }
    }

    private void delay(int stripe, double until, Bottleneck why) {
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

    static Bottleneck rail(Wire wire) {
        return new Bottleneck(Bottleneck.Kind.RAIL, wire.near().name());
    }
}
