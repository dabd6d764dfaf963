package org.btlsim.simulator.ucx;

import org.btlsim.simulator.release.UcxTrait;

/**
 * What the new protocols reckon one way of sending over tcp to take, in seconds ({@code ucp/proto/proto_init.c}).
 *
 * @param base the overhead of one fragment on each lane
 * @param buffered whether the data is first copied into UCX's own buffers
 * @param round the payload that the lanes take before they start again
 */
record TcpCost(
        double base, boolean buffered, double bandwidth, double latency, double round, boolean costsWholeRounds) {
    private static final double MEMORY_COPY = 7000.0 * (1 << 20);

    /** @param perFragment the protocol's own overhead */
    static TcpCost of(UcxRank rank, LaneTeam team, double perFragment, boolean buffered, int header) {
        boolean wholeRounds = rank.has(UcxTrait.COSTS_WHOLE_ROUNDS);
        return new TcpCost(
                team.lanes().size() * (UcxTransport.TCP.overhead() + perFragment),
                buffered,
                team.bandwidth(),
                team.latency(),
                (wholeRounds ? team.fragmentSum() : team.smallestFragment()) - header,
                wholeRounds);
    }

    double of(long length) {
        if ((double) length <= round) {
            return once((double) length);
        }
        double pipelined = Math.max(cpu(round), network(round)) * ((double) length - round) / round;
        double extra = costsWholeRounds ? (cpu(round) >= network(round) ? base : 0) : once(0);
        return once(round) + pipelined + extra;
    }

    private double once(double length) {
        return cpu(length) + network(length) + (buffered ? latency : 2 * latency);
    }

    private double cpu(double length) {
        return base + (buffered ? length / MEMORY_COPY : 0);
    }

    private double network(double length) {
        return buffered ? 0 : length / bandwidth;
    }
}
