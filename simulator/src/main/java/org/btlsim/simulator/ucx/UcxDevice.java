package org.btlsim.simulator.ucx;

import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.striping.DeclaredRail;
import org.btlsim.simulator.units.Bandwidth;

/**
 * One transport on one rail, as a rank believes it to be.
 *
 * @param bytesPerSecond of the whole device, before the host's ranks share it
 * @param latency in seconds, with the way to the adapter
 * @param function what counts as one device when paths are counted
 * @param paths how many lanes of one kind it takes
 * @param longestGet in bytes
 */
public record UcxDevice(
        Rail rail,
        UcxTransport transport,
        PortFigures port,
        double bytesPerSecond,
        Cap cap,
        double latency,
        String function,
        int paths,
        int priority,
        long longestGet) {
    /** A shorter get would be answered in the completion entry, which UCX does not allow. */
    static final long SHORTEST_GET = 65;

    static final long LONGEST_RDMA = 1L << 30;

    /** What holds the bandwidth below the link's. */
    public enum Cap {
        NONE,
        SLOT,
        PCI_BW,
        TCP_MAX_BW;

        /** Where the bandwidth then comes from. */
        public String origin() {
            return switch (this) {
                case NONE -> DeclaredRail.DETECTED;
                case SLOT -> "capped by its slot";
                case PCI_BW -> "capped by " + UcxOptions.PCI_BW;
                case TCP_MAX_BW -> "capped by " + UcxOptions.TCP_MAX_BW;
            };
        }
    }

    public String name() {
        return rail.name();
    }

    public Bandwidth bandwidth() {
        return Bandwidth.ofBytesPerSecond(bytesPerSecond);
    }

    public boolean isTcp() {
        return transport == UcxTransport.TCP;
    }

    long room(boolean zeroCopy) {
        return transport.room(zeroCopy, port.mtu());
    }

    long longestPut() {
        return isTcp() ? Long.MAX_VALUE : LONGEST_RDMA;
    }

    /** UCX's memory domain: one for each adapter, and one for all of tcp. */
    String domain() {
        return isTcp() ? "" : Rail.deviceOf(rail.name());
    }
}
