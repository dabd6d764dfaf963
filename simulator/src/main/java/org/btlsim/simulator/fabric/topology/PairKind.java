package org.btlsim.simulator.fabric.topology;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Equal for pairs of racks between which Open MPI does the same. */
public record PairKind(String senderShape, String receiverShape, BitSet sharedNetworks) {
    public static PairKind of(Rack sender, Rack receiver) {
        return new PairKind(sender.shape(), receiver.shape(), sender.networksSharedWith(receiver));
    }

    /** The same, but for the rates of their links. */
    public static PairKind apartFromRates(Rack sender, Rack receiver) {
        return new PairKind(sender.layout(), receiver.layout(), sender.networksSharedWith(receiver));
    }

    // Written out, since linking a record's own methods would be a tenth of a short run.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PairKind kind
                && senderShape.equals(kind.senderShape)
                && receiverShape.equals(kind.receiverShape)
                && sharedNetworks.equals(kind.sharedNetworks);
    }

    @Override
    public int hashCode() {
        return (senderShape.hashCode() * 92_821 + receiverShape.hashCode()) * 31 + sharedNetworks.hashCode();
    }
}
