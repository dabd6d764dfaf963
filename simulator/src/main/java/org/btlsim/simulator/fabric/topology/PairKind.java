package org.btlsim.simulator.fabric.topology;

import java.util.BitSet;

/** Equal for pairs of racks between which Open MPI does the same. */
public record PairKind(String senderShape, String receiverShape, BitSet sharedNetworks) {
    public static PairKind of(Rack sender, Rack receiver) {
        return new PairKind(sender.shape(), receiver.shape(), sender.networksSharedWith(receiver));
    }
}
