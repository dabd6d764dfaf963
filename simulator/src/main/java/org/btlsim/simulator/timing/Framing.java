package org.btlsim.simulator.timing;

import org.btlsim.simulator.units.Size;

/**
 * How a transport cuts payload into packets.
 *
 * @param payload bytes of the message in a full packet
 * @param overhead bytes that each packet adds on the wire
 */
public record Framing(String transport, long mtu, long payload, long overhead) {
    /** For networks whose packets are not modelled. */
    public static final Framing NONE = new Framing("", 0, Long.MAX_VALUE, 0);

    /** Preamble 8, header 14, checksum 4, gap 12. */
    private static final int ETHERNET = 38;

    /** IPv4 20, TCP 20, timestamps 12. */
    private static final int TCP_AND_IP = 52;

    /** LRH 8, BTH 12, ICRC 4, VCRC 2. */
    private static final int INFINIBAND = 26;

    /** IPv4 20, UDP 8, BTH 12, ICRC 4. */
    private static final int ROCE_V2 = 44;

    private static final long LARGEST_VERBS_MTU = 4096;

    public static Framing tcp(Size mtu) {
        return new Framing("TCP", mtu.bytes(), Math.max(1, mtu.bytes() - TCP_AND_IP), ETHERNET + TCP_AND_IP);
    }

    public static Framing infiniband(Size mtu) {
        long payload = verbsMtu(mtu.bytes());
        return new Framing("InfiniBand", payload, payload, INFINIBAND);
    }

    /** A power of two is the RoCE MTU itself. Any other is Ethernet's, which the headers must fit into too. */
    public static Framing roce(Size mtu) {
        long payload = verbsMtu(Long.bitCount(mtu.bytes()) == 1 ? mtu.bytes() : mtu.bytes() - ROCE_V2);
        return new Framing("RoCE", payload, payload, ETHERNET + ROCE_V2);
    }

    private static long verbsMtu(long bytes) {
        return Math.min(LARGEST_VERBS_MTU, Long.highestOneBit(Math.max(1, bytes)));
    }

    /** The part of the link's rate that is left for payload in full packets. */
    public double efficiency() {
        return overhead == 0 ? 1 : (double) payload / (double) (payload + overhead);
    }

    double wireBytes(long bytes) {
        return (double) bytes + Math.ceil((double) bytes / (double) payload) * (double) overhead;
    }
}
