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
        BTL_NOT_IN_RELEASE,
        BTL_LIST,
        INTERFACE_LIST,
        NOT_OPENED,
        NO_PEER,
        EXCLUSIVITY,
        CANNOT_SEND,
        TRANSPORT_LIST,
        /** UCX takes only so many lanes. */
        RAIL_CAP,
        /** The same, and this rail lost for its NUMA distance. */
        FAR_SOCKET,
        TOO_SLOW,
        /** A limit of the UCX version, which no cap on rails explains. */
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
