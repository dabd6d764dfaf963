package org.btlsim.simulator.application;

import java.math.BigInteger;
import java.util.List;
import org.btlsim.simulator.input.Place;
import org.jspecify.annotations.Nullable;

/**
 * The sender's counters of what it has transmitted, at one moment.
 *
 * @param place their file
 */
public record Counters(Place place, List<Reading> readings) {
    /** What counts, which decides the unit and what happens at the end of the range. */
    public enum Source {
        /** Bytes of an IP interface. The counter wraps. */
        KERNEL,
        /** PortXmitData, in words of four bytes. The counter stops when all of its 32 or 64 bits are set. */
        RDMA_PORT;

        BigInteger toBytes(BigInteger count) {
            return this == RDMA_PORT ? count.multiply(BigInteger.valueOf(4)) : count;
        }
    }

    /**
     * One interface or port.
     *
     * @param name as a rail has it; perfquery knows no device, and gives {@code Lid 5 port 1}
     * @param sent in the source's unit
     * @param packets null if the file does not have them
     */
    public record Reading(
            String name,
            Source source,
            BigInteger sent,
            @Nullable BigInteger packets,
            Place place) {
        public static final String UNNAMED = "Lid ";

        boolean isUnnamed() {
            return name.startsWith(UNNAMED);
        }
    }
}
