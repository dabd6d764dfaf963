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

    private Ob1Pacing() {}

    public static void pace(Schedule schedule) {
        Ob1Connection connection = Ob1Connection.of(schedule.connection());
        if (schedule.split().protocol() == Protocol.COPY) {
            dealFragments(schedule, (Ob1Split) schedule.split(), connection.sender());
        } else {
            queuePuts(schedule, Math.max(1, connection.receiver().putDepth()));
        }
    }

    /** Each put takes the slot that is free first. */
    private static void queuePuts(Schedule schedule, int depth) {
        List<Stripe> stripes = schedule.split().stripes();
        PriorityQueue<Double> busyUntil = new PriorityQueue<>();
        for (int i = 1; i < stripes.size(); i++) {
            if (stripes.get(i).kind() == Stripe.Kind.PUT) {
                double start = busyUntil.size() < depth ? 0 : busyUntil.remove();
                busyUntil.add(schedule.startAt(i, start, PUT_SLOTS));
            }
        }
    }

    /** ob1 throttles fragments only when no part of the message goes by RDMA. */
    private static void dealFragments(Schedule schedule, Ob1Split split, Endpoint sender) {
        List<Stripe> stripes = split.stripes();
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
                    Math.max(1, sender.sendDepth())
                            + buffers.computeIfAbsent(
                                            component.name(), name -> socketBytes(component, sender.configuration()))
                                    / fragment));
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

    private static double socketBytes(Component component, Configuration configuration) {
        String parameter = component.parameter("sndbuf");
        if (!configuration.release().parameters().has(parameter)) {
            return 0;
        }
        // Linux doubles what it is asked for.
        long asked = configuration
                .number(parameter)
                .orElse(configuration.release().parameters().defaultNumber(parameter));
        return asked > 0 ? 2.0 * (double) asked : AUTOTUNED_SOCKET_BYTES;
    }
}
