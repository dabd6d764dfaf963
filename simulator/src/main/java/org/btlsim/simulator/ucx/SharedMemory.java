package org.btlsim.simulator.ucx;

import java.util.List;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.striping.Datatype;
import org.btlsim.simulator.striping.Protocol;
import org.btlsim.simulator.striping.Stripe;
import org.btlsim.simulator.units.Size;
import org.jspecify.annotations.Nullable;

/**
 * How two ranks of one host meet. Only the rail and the protocol are modelled.
 *
 * @param gets whether a transport lets the receiver read the sender's memory
 */
record SharedMemory(Rail rail, long threshold, boolean gets) {
    /** Null if {@code UCX_TLS} leaves no shared memory, so that the ranks meet through their adapters. */
    static @Nullable SharedMemory of(UcxRank rank) {
        if (List.of("posix", "sysv", "xpmem").stream().noneMatch(rank.transports()::allows)) {
            return null;
        }
        return new SharedMemory(
                Rail.builder("sm", "sm", null, rank.host().group().place()).build(),
                UcxOptions.threshold(rank.variables(), "intra"),
                rank.options().scheme().allowsGet()
                        && List.of("cma", "knem", "xpmem").stream().anyMatch(rank.transports()::allows));
    }

    UcxSplit send(Size size, Datatype datatype) {
        Protocol rendezvous = gets && datatype == Datatype.CONTIGUOUS ? Protocol.RGET : Protocol.COPY;
        return new UcxSplit(
                size,
                size.bytes() < threshold ? Protocol.EAGER : rendezvous,
                List.of(new Stripe(Stripe.Kind.FIRST, rail, rail, size.bytes())),
                null,
                null);
    }
}
