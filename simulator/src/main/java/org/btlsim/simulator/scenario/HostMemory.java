package org.btlsim.simulator.scenario;

import org.btlsim.simulator.units.Size;
import org.jspecify.annotations.Nullable;

/**
 * What a host's memory budget needs to know; null where the scenario is silent.
 *
 * @param processes ranks on the host
 * @param driver of the RDMA adapters
 */
public record HostMemory(
        @Nullable Size ram,
        @Nullable Integer processes,
        @Nullable Driver driver) {
    public static final HostMemory UNKNOWN = new HostMemory(null, null, null);

    public boolean isUnknown() {
        return ram == null && processes == null && driver == null;
    }
}
