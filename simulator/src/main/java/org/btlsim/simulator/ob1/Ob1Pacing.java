package org.btlsim.simulator.ob1;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.ob1.btl.Component;
import org.btlsim.simulator.striping.Protocol;
import org.btlsim.simulator.striping.Stripe;
import org.btlsim.simulator.timing.Bottleneck;
import org.btlsim.simulator.timing.Schedule;

/** How ob1's limits on puts and fragments under way hold stripes back. */
public final class Ob1Pacing {
    public static final Bottleneck PUT_SLOTS =
            new Bottleneck(Bottleneck.Kind.ENGINE, "limit on concurrent puts", "some puts wait for others to finish");

    /**
     * What Linux lets a socket queue before a write blocks. It tunes this itself, up to 4 MiB; this figure fits
     * the recorded times.
     */
    private static final double AUTOTUNED_SOCKET_BYTES = 820_000;

    private final Schedule schedule;
    private final Ob1Connection connection;
    private final Ob1Split split;
    private final List<Stripe> stripes;

    private Ob1Pacing(Schedule schedule) {
        this.schedule = schedule;
        this.connection = Ob1Connection.of(schedule.connection());
        this.split = (Ob1Split) schedule.split();
        this.stripes = split.stripes();
    }

    public static void pace(Schedule schedule) {
        if (schedule.split().protocol() == Protocol.COPY) {
            new Ob1Pacing(schedule).dealFragments();
        } else {
            new Ob1Pacing(schedule).queuePuts();
        }
    }

    /** Each put takes the slot that is free first. */
    private void queuePuts() {
        int depth = Math.max(1, connection.receiver().putDepth());
        PriorityQueue<Double> busyUntil = new PriorityQueue<>();
        for (int i = 1; i < stripes.size(); i++) {
            if (stripes.get(i).kind() == Stripe.Kind.PUT) {
                double start = busyUntil.size() < depth ? 0 : busyUntil.remove();
                busyUntil.add(schedule.startAt(i, start, PUT_SLOTS));
            }
        }
    }

    /** ob1 throttles fragments only when no part of the message goes by RDMA. */
    private void dealFragments() {
        List<FragmentTurns.Quota> quotas = new ArrayList<>();
        Map<String, Double> buffers = new HashMap<>();
        for (int i = 1; i < stripes.size(); i++) {
            Component component = split.chosen().get(i).component();
            long limit = component.maxSendSize() - Ob1Split.HEADER_BYTES;
            double fragment = (double) (limit > 0 ? limit : stripes.get(i).bytes());
            quotas.add(new FragmentTurns.Quota(
                    schedule.wire(i).near().name(),
                    (double) stripes.get(i).bytes() / fragment,
                    fragment / schedule.wire(i).payloadRate().toBytesPerSecond(),
                    Math.max(1, connection.sender().sendDepth())
                            + buffers.computeIfAbsent(component.name(), name -> socketBytes(component)) / fragment));
        }
        FragmentTurns turns = new FragmentTurns(quotas);
        for (int i = 1; i < stripes.size(); i++) {
            FragmentTurns.Finish finish = turns.finish(quotas.get(i - 1));
            if (finish.waitedFor() != null) {
                schedule.delay(i, finish.seconds(), waitingFor(finish.waitedFor()));
            }
        }
    }

    private static Bottleneck waitingFor(String rail) {
        return new Bottleneck(
                Bottleneck.Kind.ENGINE,
                "fragments waiting for " + rail,
                "the faster rails wait for the fragments of " + rail);
    }

    private double socketBytes(Component component) {
        Configuration configuration = connection.sender().configuration();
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
}
