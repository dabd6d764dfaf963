package org.btlsim.simulator.timing;

import org.btlsim.simulator.scenario.Rail;

/**
 * What decides the time of a message.
 *
 * @param label as a table names it
 * @param cause as a clause of the verdict
 */
public record Bottleneck(Kind kind, String label, String cause) {
    /** The sort of limit. */
    public enum Kind {
        LATENCY,
        RAIL,
        PORT_OR_BUS,
        /** Rails of one subnet all leave on its first interface. */
        ROUTE,
        /** The engine holds stripes back although their wires are free. */
        ENGINE
    }

    static final Bottleneck LATENCY = new Bottleneck(Kind.LATENCY, "latency", "the handshakes take most of the time");

    static Bottleneck rail(Wire wire) {
        String rail = wire.near().name();
        return new Bottleneck(
                Kind.RAIL,
                rail,
                rail + " gets more than its share"
                        + (wire.near().members() > 1 ? " for two ranks, which cannot fill a bond" : ""));
    }

    static Bottleneck route(Rail first) {
        return new Bottleneck(
                Kind.ROUTE,
                "route through " + first.name(),
                "Linux routes the rails of one subnet through " + first.name());
    }

    static Bottleneck of(HostLimit limit) {
        String label = limit.bus() == null
                ? "shared wire " + limit.name()
                : "bus of " + limit.name() + " (" + limit.bus() + ")";
        return new Bottleneck(Kind.PORT_OR_BUS, label, "the " + label + " is full first");
    }

    @Override
    public String toString() {
        return label;
    }
}
