package org.btlsim.simulator.fabric.traffic;

import java.util.List;
import org.btlsim.simulator.fabric.sharing.Resource;
import org.btlsim.simulator.fabric.topology.Cable;
import org.btlsim.simulator.fabric.topology.Fabric;
import org.btlsim.simulator.fabric.topology.HostIndex;
import org.btlsim.simulator.fabric.topology.PortNumbers;
import org.btlsim.simulator.fabric.topology.Rack;
import org.btlsim.simulator.fabric.topology.Router;
import org.btlsim.simulator.fabric.topology.Switches;
import org.btlsim.simulator.timing.HostLimit;
import org.jspecify.annotations.Nullable;

/** The resources of a fabric, each made when a stripe first crosses it. */
final class Resources {
    private static final int OUT = 0;
    private static final int IN = 1;

    private final Switches switches;
    private final PortNumbers ports;
    private final Router router;
    private final HostLocations locations;
    private final Splitters splitters;

    /** Two for each limit of a host, and two for each cable: one a direction. */
    private final @Nullable Resource[] @Nullable [] ofHost;

    private final @Nullable Resource[] ofCable;

    Resources(Fabric fabric, PortNumbers ports, HostLocations locations, Splitters splitters) {
        this.switches = fabric.switches();
        this.ports = ports;
        this.router = new Router(switches);
        this.locations = locations;
        this.splitters = splitters;
        this.ofHost = new Resource[fabric.scenario().hostCount()][];
        List<Cable> cables = switches.cables();
        this.ofCable = new Resource
                [cables.isEmpty() ? 0 : 2 * cables.get(cables.size() - 1).id() + 2];
    }

    /** What a stripe crosses between two working hosts; null if no cables join its rails. */
    Resource @Nullable [] path(int from, int senderRail, int to, int receiverRail) {
        int at = locations.rack(from).switchOf(senderRail);
        Rack far = locations.rack(to);
        Cable[] route = router.route(
                at, far.switchOf(receiverRail), ports.of(to, far.rails().get(receiverRail)));
        if (route == null) {
            return null;
        }
        int[] out = splitters.limitsOf(from).ofRail(senderRail);
        int[] in = splitters.limitsOf(to).ofRail(receiverRail);
        Resource[] path = new Resource[out.length + route.length + in.length];
        int next = 0;
        for (int limit : out) {
            path[next++] = inHost(from, limit, OUT);
        }
        for (Cable cable : route) {
            path[next++] = along(cable, at);
            at = cable.farFrom(at);
        }
        for (int limit : in) {
            path[next++] = inHost(to, limit, IN);
        }
        return path;
    }

    private Resource inHost(int host, int limit, int direction) {
        @Nullable Resource[] resources = ofHost[host];
        if (resources == null) {
            resources = new Resource[2 * splitters.limitsOf(host).size()];
            ofHost[host] = resources;
        }
        Resource resource = resources[2 * limit + direction];
        if (resource == null) {
            HostLimit what = splitters.limitsOf(host).get(limit);
            resource = new Resource(what.bytesPerSecond());
            resources[2 * limit + direction] = resource;
            if (what.halfDuplex()) {
                resources[2 * limit + 1 - direction] = resource;
            }
        }
        return resource;
    }

    private Resource along(Cable cable, int from) {
        int index = 2 * cable.id() + (from == cable.a() ? 0 : 1);
        Resource resource = ofCable[index];
        if (resource == null) {
            resource = new Resource(cable.bytesPerSecond());
            ofCable[index] = resource;
        }
        return resource;
    }

    /** The resources that need longest for their bytes, in falling order. */
    List<LinkLoad> busiest(HostIndex hosts) {
        BusiestLinks busiest = new BusiestLinks();
        for (Cable cable : switches.cables()) {
            for (int direction = 0; direction < 2; direction++) {
                Resource resource = ofCable[2 * cable.id() + direction];
                if (resource != null && busiest.admits(resource)) {
                    busiest.add(nameOf(cable, direction == 0 ? cable.a() : cable.b()), true, resource);
                }
            }
        }
        for (int host = 0; host < ofHost.length; host++) {
            @Nullable Resource[] resources = ofHost[host];
            for (int index = 0; resources != null && index < resources.length; index++) {
                Resource resource = resources[index];
                if (resource != null
                        && (index % 2 == OUT || resource != resources[index - 1])
                        && busiest.admits(resource)) {
                    HostLimit limit = splitters.limitsOf(host).get(index / 2);
                    busiest.add(nameOf(hosts.name(host), locations.rack(host), limit, index % 2), false, resource);
                }
            }
        }
        return busiest.loads();
    }

    private String nameOf(Cable cable, int from) {
        int parallel = 0;
        int number = 0;
        for (Cable other : switches.cablesAt(cable.a())) {
            parallel += other.b() == cable.b() ? 1 : 0;
            number = other.id() == cable.id() ? parallel : number;
        }
        return switches.name(from) + " to " + switches.name(cable.farFrom(from))
                + (parallel == 1 ? "" : ", cable " + number + " of " + parallel);
    }

    private String nameOf(String host, Rack rack, HostLimit limit, int direction) {
        String part = host + "/" + limit.name();
        int number = rack.switchOf(limit.rails().get(0));
        if (limit.kind() == HostLimit.Kind.WIRE && number != switches.unnamed()) {
            return direction == OUT ? part + " to " + switches.name(number) : switches.name(number) + " to " + part;
        }
        return part
                + (limit.kind() == HostLimit.Kind.BUS ? " bus" : "")
                + (limit.halfDuplex() ? "" : direction == OUT ? ", sending" : ", receiving");
    }
}
