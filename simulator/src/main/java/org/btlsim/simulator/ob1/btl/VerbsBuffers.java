package org.btlsim.simulator.ob1.btl;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.memory.ReceiveQueue;
import org.btlsim.simulator.memory.ReceiveQueues;
import org.btlsim.simulator.scenario.Rail;

/**
 * Where openib puts the fragments that it receives. Each rank takes the other to have the same.
 *
 * @param ringAfter the number of short fragments from a peer after which it asks for them by eager RDMA; 0 for never
 */
public record VerbsBuffers(List<ReceiveQueue> queues, long ringAfter) {
    /** Each buffer has room for the headers of coalescing too. */
    private static final int SPARE_BYTES = 13;

    /** What Open MPI's table of devices gives most of the adapters that have queues of their own. */
    private static final ReceiveQueue OF_ADAPTER =
            new ReceiveQueue.PerPeer("P,65536,256,192,128", 65_536, 256, 192, 128, 4);

    /** The first adapter decides the queues, unless they are set. */
    static VerbsBuffers of(Configuration settings, Rail first) {
        ReceiveQueues queues = ReceiveQueues.of(settings);
        boolean usesRing = settings.number("btl_openib_use_eager_rdma").orElse(1) != 0
                && settings.number("btl_openib_max_eager_rdma").orElse(1) != 0;
        String threshold = "btl_openib_eager_rdma_threshold";
        return new VerbsBuffers(
                queues.isDefault() && Adapter.hasOwnQueues(first) ? List.of(OF_ADAPTER) : queues.queues(),
                usesRing
                        ? settings.number(threshold)
                                .orElse(settings.release().parameters().defaultNumber(threshold))
                        : 0);
    }

    /** The first queue that a fragment fits, by which the sender picks its connection. */
    public OptionalInt queueFor(long length) {
        return IntStream.range(0, queues.size())
                .filter(queue -> queues.get(queue).size() >= length)
                .findFirst();
    }

    public boolean holds(int queue, long length) {
        return queue < queues.size() && length <= (long) queues.get(queue).size() + SPARE_BYTES;
    }
}
