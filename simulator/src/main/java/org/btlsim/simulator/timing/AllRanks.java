package org.btlsim.simulator.timing;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.striping.LongRun;
import org.btlsim.simulator.striping.Side;
import org.btlsim.simulator.units.Bandwidth;
import org.btlsim.simulator.units.Size;
import org.btlsim.simulator.units.Time;

/**
 * Many ranks of one host streaming to many of another. Handshakes overlap, rails that take turns all count and a bond's
 * members all work, so the most loaded port or bus sets the pace.
 */
public final class AllRanks {
    private AllRanks() {}

    /** Their payload together; empty if a rate is unknown. */
    public static Optional<Bandwidth> rate(Timing timing, LongRun run) {
        return Streaming.Load.of(timing, run).map(load -> rate(timing, run.size(), load.bytes));
    }

    private static Bandwidth rate(Timing timing, Size size, Map<Wire, Double> payloads) {
        Side sender = timing.connection().sender();
        Function<Wire, Rail> exit = wire -> sender.host().routeTo(wire.near()).orElse(wire.near());
        double seconds = Math.max(
                seconds(payloads, exit, sender.rails()),
                seconds(payloads, Wire::far, timing.connection().receiver().rails()));
        return Timing.rate(size, Time.ofSeconds(seconds));
    }

    /** What one message takes of the most loaded limit at one end. Packet headers do not cross a bus. */
    private static double seconds(Map<Wire, Double> payloads, Function<Wire, Rail> end, List<Rail> rails) {
        double[] payload = new double[rails.size()];
        double[] framed = new double[rails.size()];
        List<String> names = rails.stream().map(Rail::name).toList();
        payloads.forEach((wire, bytes) -> {
            int rail = names.indexOf(end.apply(wire).name());
            payload[rail] += bytes;
            framed[rail] += bytes / wire.framing().efficiency();
        });
        double longest = 0;
        for (HostLimit limit : HostLimit.asMeasured(rails)) {
            longest = Math.max(longest, limit.seconds(limit.bus() == null ? framed : payload));
        }
        return longest;
    }
}
