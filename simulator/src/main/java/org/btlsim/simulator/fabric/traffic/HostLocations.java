package org.btlsim.simulator.fabric.traffic;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.btlsim.simulator.fabric.topology.Fabric;
import org.btlsim.simulator.fabric.topology.HostClass;
import org.btlsim.simulator.fabric.topology.Rack;
import org.jspecify.annotations.Nullable;

/** The rack and class of each host, by its number. */
final class HostLocations {
    private final @Nullable Rack[] racks;
    private final @Nullable HostClass[] classes;

    HostLocations(Fabric fabric) {
        racks = new Rack[fabric.scenario().hostCount()];
        classes = new HostClass[racks.length];
        for (Rack rack : fabric.racks()) {
            int end = rack.firstHost() + rack.size();
            Arrays.fill(racks, rack.firstHost(), end, rack);
            Arrays.fill(classes, rack.firstHost(), end, fabric.classOf(rack));
        }
    }

    boolean hasFailed(int host) {
        return racks[host] == null;
    }

    Rack rack(int host) {
        return requireNonNull(racks[host]);
    }

    HostClass hostClass(int host) {
        return requireNonNull(classes[host]);
    }
}
