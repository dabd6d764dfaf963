package org.btlsim.simulator.timing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.units.Bandwidth;
import org.btlsim.simulator.units.Bus;

/**
 * A port or bus that several wires pass through at one end, or a bus that one does.
 *
 * @param carriesHeaders whether packet headers count against the rate, as on a port but not on a bus
 * @param halfDuplex whether traffic in the other direction counts against it too
 */
record SharedLimit(Bottleneck name, List<Wire> wires, Bandwidth rate, boolean carriesHeaders, boolean halfDuplex) {
    /** Those at one end, ports before buses. */
    static List<SharedLimit> at(List<Wire> wires, Function<Wire, Rail> end, List<Rail> railsOfHost) {
        List<SharedLimit> limits = new ArrayList<>();
        groupBy(wires, end, Rail::wireName).forEach((port, members) -> {
            if (members.size() > 1) {
                Bandwidth rate = members.stream()
                        .flatMap(wire -> Wire.rateOf(end.apply(wire)).stream())
                        .max(Comparator.naturalOrder())
                        .orElseThrow();
                limits.add(
                        new SharedLimit(new Bottleneck(Bottleneck.Kind.SHARED_WIRE, port), members, rate, true, false));
            }
        });
        groupBy(wires, end, Rail::adapterName).forEach((adapter, members) -> {
            for (Rail rail : railsOfHost) {
                Bus bus = rail.bus();
                if (bus != null && rail.adapterName().equals(adapter)) {
                    Bottleneck name = new Bottleneck(Bottleneck.Kind.BUS, adapter + " (" + bus + ")");
                    limits.add(new SharedLimit(name, members, bus.payload(), false, bus.halfDuplex()));
                    break;
                }
            }
        });
        return limits;
    }

    private static Map<String, List<Wire>> groupBy(
            List<Wire> wires, Function<Wire, Rail> end, Function<Rail, String> key) {
        Map<String, List<Wire>> groups = new LinkedHashMap<>();
        for (Wire wire : wires) {
            groups.computeIfAbsent(key.apply(end.apply(wire)), name -> new ArrayList<>())
                    .add(wire);
        }
        return groups;
    }

    /** How long it takes to pass these bytes of payload from each of its wires. */
    double seconds(ToDoubleFunction<Wire> payload) {
        double bytes = 0;
        for (Wire wire : wires) {
            bytes += payload.applyAsDouble(wire)
                    / (carriesHeaders ? wire.framing().efficiency() : 1);
        }
        return bytes / rate.toBytesPerSecond();
    }
}
