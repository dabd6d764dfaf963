package org.btlsim.simulator.ucx;

import java.util.Locale;

/** The network transports, with what UCX believes of each. Times are in seconds. */
public enum UcxTransport {
    TCP(50e-6, 0),
    RC_VERBS(75e-9, 0),
    RC_MLX5(40e-9, 0),
    DC_MLX5(40e-9, 60e-9),
    UD_VERBS(105e-9, 30e-9),
    UD_MLX5(80e-9, 30e-9);

    /** Beyond this many ranks, a transport with a connection for each peer is the last resort. */
    static final int MOST_CONNECTIONS = 256;

    private final double overhead;
    private final double extraLatency;

    UcxTransport(double overhead, double extraLatency) {
        this.overhead = overhead;
        this.extraLatency = extraLatency;
    }

    /** As {@code UCX_TLS} spells it. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The name of one of its own variables. */
    public String variable(String suffix) {
        return "UCX_" + name() + "_" + suffix;
    }

    double overhead() {
        return overhead;
    }

    double extraLatency() {
        return extraLatency;
    }

    /** Whether both ranks must make a queue pair for each lane. Each peer then adds a nanosecond of latency. */
    boolean isReliablyConnected() {
        return this == RC_VERBS || this == RC_MLX5;
    }

    public boolean isDatagram() {
        return this == UD_VERBS || this == UD_MLX5;
    }

    boolean needsMlx5() {
        return this == RC_MLX5 || this == DC_MLX5 || this == UD_MLX5;
    }

    boolean scales() {
        return this != TCP && !isReliablyConnected();
    }

    boolean canPut() {
        return !isDatagram();
    }

    boolean canGet() {
        return this != TCP && !isDatagram();
    }

    /** The bytes that one fragment holds, with UCX's own headers. */
    long room(boolean zeroCopy, long mtu) {
        return switch (this) {
            case TCP -> zeroCopy ? 65_536 : 8192;
            case RC_VERBS -> 8255;
            case RC_MLX5, DC_MLX5 -> 8254;
            case UD_VERBS, UD_MLX5 -> mtu - 8;
        };
    }

    /** The old protocols round each piece of a put or a get up to this. */
    long alignment() {
        return this == TCP ? 1 : 512;
    }
}
