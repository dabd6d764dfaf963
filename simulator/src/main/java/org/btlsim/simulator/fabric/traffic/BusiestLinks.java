package org.btlsim.simulator.fabric.traffic;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.btlsim.simulator.fabric.sharing.Resource;
import org.btlsim.simulator.units.Bandwidth;
import org.btlsim.simulator.units.Size;
import org.btlsim.simulator.units.Time;

/** Keeps the few links that need longest for their bytes. Of equals, the first stays. */
final class BusiestLinks {
    private static final int MOST = 10;

    private final List<LinkLoad> loads = new ArrayList<>();

    /** Asked first, so that only the few get a name. A resource that is idle or of unknown rate is not admitted. */
    boolean admits(Resource resource) {
        return resource.busySeconds()
                > (loads.size() < MOST ? 0 : loads.get(MOST - 1).busy().seconds());
    }

    void add(String name, boolean joinsSwitches, Resource resource) {
        Bandwidth rate = Bandwidth.ofBytesPerSecond(resource.bytesPerSecond());
        Size bytes = Size.ofBytes(Math.round(resource.bytes()));
        loads.add(new LinkLoad(
                name, joinsSwitches, rate, bytes, resource.users(), Time.ofSeconds(resource.busySeconds())));
        loads.sort(Comparator.comparing(LinkLoad::busy).reversed());
    }

    List<LinkLoad> loads() {
        return List.copyOf(loads.subList(0, Math.min(MOST, loads.size())));
    }
}
