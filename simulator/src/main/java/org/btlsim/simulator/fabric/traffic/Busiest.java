package org.btlsim.simulator.fabric.traffic;

import java.util.ArrayList;
import java.util.List;
import org.btlsim.simulator.fabric.sharing.Resource;
import org.btlsim.simulator.units.Bandwidth;
import org.btlsim.simulator.units.Size;

/** Keeps the few resources that need longest for their bytes. Of equals, the first stays. */
final class Busiest {
    private final int most;
    private final List<Resource> resources = new ArrayList<>();
    private final List<LinkLoad> loads = new ArrayList<>();

    Busiest(int most) {
        this.most = most;
    }

    /** Asked first, so that only the few get a name. A resource that is idle or of unknown rate is not admitted. */
    boolean admits(Resource resource) {
        return seconds(resource) > (resources.size() < most ? 0 : seconds(resources.get(most - 1)));
    }

    void add(String name, Resource resource) {
        int place = 0;
        while (place < resources.size() && seconds(resources.get(place)) >= seconds(resource)) {
            place++;
        }
        resources.add(place, resource);
        loads.add(
                place,
                new LinkLoad(
                        name,
                        Bandwidth.ofBytesPerSecond(resource.bytesPerSecond()),
                        Size.ofBytes(Math.round(resource.bytes())),
                        resource.users()));
        if (resources.size() > most) {
            resources.remove(most);
            loads.remove(most);
        }
    }

    List<LinkLoad> loads() {
        return List.copyOf(loads);
    }

    private static double seconds(Resource resource) {
        return resource.bytes() / resource.bytesPerSecond();
    }
}
