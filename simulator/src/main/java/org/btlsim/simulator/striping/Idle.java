package org.btlsim.simulator.striping;

import org.btlsim.simulator.mca.Setting;
import org.jspecify.annotations.Nullable;

/**
 * Why a rank does not use a rail for a peer.
 *
 * @param why a clause that can follow "is idle:"
 * @param setting the one that decided it, if any
 */
public record Idle(Reason reason, String why, @Nullable Setting setting) {
    /** The step of selection that left the rail out. */
    public enum Reason {
        /** The release has no transport for it. */
        NOT_IN_RELEASE,
        TRANSPORT_LIST,
        INTERFACE_LIST,
        NOT_OPENED,
        NO_PEER,
        /** A better kind of transport reaches the peer. */
        OUTRANKED,
        CANNOT_SEND,
        /** The engine stripes over only so many rails. */
        RAIL_CAP,
        /** The same, and this rail lost for its NUMA distance. */
        FAR_SOCKET,
        TOO_SLOW,
        /** A limit of the engine's version, which no cap on rails explains. */
        LANE_LIMIT,
        SHARED_FUNCTION,
        /** Large messages go by a protocol that has no use for the rail. */
        PROTOCOL,
        /** The engine reports it by a rule of its own, with the cost and a fix. */
        LOST
    }

    public static Idle of(Reason reason, String why) {
        return new Idle(reason, why, null);
    }
}
