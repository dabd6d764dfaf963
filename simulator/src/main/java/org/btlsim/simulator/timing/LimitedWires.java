package org.btlsim.simulator.timing;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.btlsim.simulator.scenario.Rail;

/** The wires of a connection that pass through one port or bus, at one end. */
record LimitedWires(HostLimit limit, List<Wire> wires) {
    /** Those at one end, ports before buses. A port with one wire adds nothing to that wire's own rate. */
    static List<LimitedWires> at(List<Wire> wires, Function<Wire, Rail> end, List<Rail> railsOfHost) {
        List<LimitedWires> limited = new ArrayList<>();
        for (HostLimit limit : HostLimit.asMeasured(railsOfHost)) {
            List<Wire> members = new ArrayList<>();
            for (Wire wire : wires) {
                if (limit.name()
                        .equals(
                                limit.bus() == null
                                        ? end.apply(wire).wireName()
                                        : end.apply(wire).adapterName())) {
                    members.add(wire);
                }
            }
            if (limit.kind() != HostLimit.Kind.RAIL && members.size() > (limit.bus() == null ? 1 : 0)) {
                limited.add(new LimitedWires(limit, members));
            }
        }
        return limited;
    }

    Bottleneck name() {
        return Bottleneck.of(limit);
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
