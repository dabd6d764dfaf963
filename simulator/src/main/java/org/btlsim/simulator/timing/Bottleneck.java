package org.btlsim.simulator.timing;

/**
 * What decides the time of a message.
 *
 * @param name the rail, wire or bus; empty for latency
 */
public record Bottleneck(Kind kind, String name) {
    /** The sort of limit. */
    public enum Kind {
        LATENCY,
        RAIL,
        SHARED_WIRE,
        BUS,
        /** A put had to wait for one of {@code pml_ob1_recv_pipeline_depth} slots. */
        PUT_SLOTS,
        /** Send fragments are dealt in turn, so the named slow rail held up a faster one. */
        FRAGMENT_TURNS
    }

    static final Bottleneck LATENCY = new Bottleneck(Kind.LATENCY, "");

    @Override
    public String toString() {
        return switch (kind) {
            case LATENCY -> "latency";
            case RAIL -> name;
            case SHARED_WIRE -> "shared wire " + name;
            case BUS -> "bus of " + name;
            case PUT_SLOTS -> "limit on concurrent puts";
            case FRAGMENT_TURNS -> "fragments waiting for " + name;
        };
    }
}
