package org.btlsim.simulator.timing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.btlsim.simulator.scenario.Host;
import org.btlsim.simulator.scenario.Rail;

/** The wires of a connection that pass through one port or bus, at one end. */
record LimitedWires(HostLimit limit, List<Wire> wires, Bottleneck name) {
    /** Those at one end, ports before buses. A port with one wire adds nothing to that wire's own rate. */
    static List<LimitedWires> at(List<Wire> wires, Function<Wire, Rail> end, List<Rail> railsOfHost) {
        List<LimitedWires> limited = new ArrayList<>();
        for (HostLimit limit : HostLimit.asMeasured(railsOfHost)) {
            Function<Rail, String> part = limit.bus() == null ? Rail::wireName : Rail::adapterName;
            List<Wire> members = wires.stream()
                    .filter(wire -> part.apply(end.apply(wire)).equals(limit.name()))
                    .toList();
            if (limit.kind() != HostLimit.Kind.RAIL && members.size() > (limit.bus() == null ? 1 : 0)) {
                limited.add(new LimitedWires(limit, members, Bottleneck.of(limit)));
            }
        }
        return limited;
    }

    /** The interfaces through which Linux routes the bytes of the sender's other rails as well as their own. */
    static List<LimitedWires> routed(List<Wire> wires, Host sender) {
        List<LimitedWires> limited = new ArrayList<>();
        wires.stream()
                .flatMap(wire -> sender.detourOf(wire.near()).stream())
                .distinct()
                .forEach(first -> {
                    List<Wire> members = wires.stream()
                            .filter(wire -> sender.routeTo(wire.near()).equals(Optional.of(first)))
                            .toList();
                    limited.add(new LimitedWires(
                            HostLimit.asMeasured(List.of(first)).get(0), members, Bottleneck.route(first)));
                });
        return limited;
    }

    /** How long it takes to pass these bytes of payload from each of its wires. Packet headers do not cross a bus. */
    double seconds(ToDoubleFunction<Wire> payload) {
        double bytes = 0;
        for (Wire wire : wires) {
            bytes += payload.applyAsDouble(wire)
                    / (limit.bus() == null ? wire.framing().efficiency() : 1);
        }
        return bytes / limit.bytesPerSecond();
    }
}
