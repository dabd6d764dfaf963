package org.btlsim.simulator.ob1;

import java.util.HashMap;
import java.util.Map;
import org.btlsim.simulator.ob1.btl.BtlModule;
import org.btlsim.simulator.ob1.btl.Channel;
import org.btlsim.simulator.ob1.btl.VerbsBuffers;

/**
 * openib's eager RDMA in one job. After enough short fragments a module asks its peer to write further ones into a ring.
 * Each rank lays out that ring from its own eager limit ({@code btl_openib_endpoint.h}), so with unlike limits they
 * land where nobody looks. With like limits the ring changes nothing, and nothing is counted.
 */
final class EagerRings {
    private final Map<BtlModule, Long> received = new HashMap<>();

    /** Counts short fragments that arrive. True if one of them goes astray. */
    boolean loses(Channel from, Channel to, long fragments) {
        VerbsBuffers buffers = to.component().buffers();
        if (buffers == null
                || buffers.ringAfter() == 0
                || from.component().eagerLimit() == to.component().eagerLimit()) {
            return false;
        }
        long count = received.getOrDefault(to.module(), 0L) + fragments;
        received.put(to.module(), Math.min(count, buffers.ringAfter()));
        return count > buffers.ringAfter();
    }

    int count() {
        return (int) received.values().stream().mapToLong(Long::longValue).sum();
    }
}
