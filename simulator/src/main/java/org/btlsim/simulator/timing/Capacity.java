package org.btlsim.simulator.timing;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.btlsim.simulator.units.Bandwidth;
import org.btlsim.simulator.units.Size;
import org.btlsim.simulator.units.Time;

/** The most that the rails kept for a peer could carry together, if each got just its share. */
public final class Capacity {
    private final Map<Wire, Double> bytesPerSecond = new LinkedHashMap<>();
    private final List<Bottleneck> limitedBy = new ArrayList<>();

    Capacity(List<Wire> wires, List<LimitedWires> limits) {
        wires.forEach(wire -> bytesPerSecond.put(wire, wire.payloadRate().toBytesPerSecond()));
        for (LimitedWires limit : limits) {
            double load = limit.seconds(wire -> bytesPerSecond.getOrDefault(wire, 0.0));
            // The margin keeps the same limit at the far end from counting again.
            // A shared route is a mistake, not a limit of the hardware.
            if (load > 1 + 1e-9 && limit.name().kind() != Bottleneck.Kind.ROUTE) {
                limit.wires().forEach(wire -> bytesPerSecond.computeIfPresent(wire, (key, rate) -> rate / load));
                limitedBy.add(limit.name());
            }
        }
    }

    public List<Wire> wires() {
        return List.copyOf(bytesPerSecond.keySet());
    }

    /** Payload. */
    public Bandwidth total() {
        double total = 0;
        for (double rate : bytesPerSecond.values()) {
            total += rate;
        }
        return Bandwidth.ofBytesPerSecond(total);
    }

    /** The payload that one wire adds to the total. */
    public Bandwidth payloadOf(Wire wire) {
        return Bandwidth.ofBytesPerSecond(bytesPerSecond.getOrDefault(wire, 0.0));
    }

    /** The same with its headers: the link's rate, unless a bus or another rail on its port takes some away. */
    public Bandwidth lineRateOf(Wire wire) {
        return payloadOf(wire).times(1 / wire.framing().efficiency());
    }

    /** The weight that suits one of the sender's rails, from 0 to 1. */
    public double fairWeight(String rail) {
        double own = 0;
        double all = 0;
        for (Wire wire : bytesPerSecond.keySet()) {
            all += lineRateOf(wire).toMbps();
            own += wire.near().name().equals(rail) ? lineRateOf(wire).toMbps() : 0;
        }
        return own / all;
    }

    /** The buses and shared ports that keep the total below the sum of the links. */
    public List<Bottleneck> limitedBy() {
        return List.copyOf(limitedBy);
    }

    /** The least that a message could take: the shortest latency, and all rails full. */
    public Time idealTime(Size size) {
        double latency = Double.MAX_VALUE;
        double least = Double.MAX_VALUE;
        for (Wire wire : bytesPerSecond.keySet()) {
            latency = Math.min(latency, wire.latency().seconds());
            least = Math.min(least, wire.leastSeconds());
        }
        return Time.ofSeconds(Math.max(least, latency + (double) size.bytes() / total().toBytesPerSecond()));
    }
}
