package org.btlsim.simulator.fabric.review;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.btlsim.simulator.fabric.topology.HostClass;
import org.btlsim.simulator.scenario.Address;
import org.btlsim.simulator.scenario.Scenario;

/**
 * Works out each pair of classes once, however many failures are tried. Racks with subnets of their own make many
 * classes but few kinds of pair, because Open MPI asks only which addresses share a network.
 */
final class Peerings {
    private static final int LOOPBACK = 127;

    private final Scenario scenario;
    private final Map<List<String>, Peering> byKinds = new HashMap<>();
    private final Map<List<Object>, Peering> byLikeness = new HashMap<>();
    private final boolean settingsNameNetworks;

    Peerings(Scenario scenario) {
        this.scenario = scenario;
        this.settingsNameNetworks = Stream.concat(
                        scenario.settings().stream(),
                        scenario.groups().stream().flatMap(group -> group.settings().stream()))
                .anyMatch(setting -> setting.text().matches("(?s).*\\d/\\d.*"));
    }

    /** Needs two hosts, if both classes are one. */
    Peering of(HostClass sender, HostClass receiver) {
        return byKinds.computeIfAbsent(
                List.of(sender.kind(), receiver.kind()),
                kinds -> byLikeness.computeIfAbsent(
                        settingsNameNetworks ? List.copyOf(kinds) : likeness(sender, receiver),
                        unused -> new Peering(scenario, sender.first(), receiver.last())));
    }

    private static List<Object> likeness(HostClass sender, HostClass receiver) {
        List<Object> likeness = new ArrayList<>(
                List.of(sender.racks().get(0).shape(), receiver.racks().get(0).shape()));
        List<Address> addresses = Stream.of(sender.first(), receiver.last())
                .flatMap(host -> host.rails().stream().flatMap(rail -> host.addressOn(rail).stream()))
                .toList();
        for (Address address : addresses) {
            Collections.addAll(likeness, address.isPrivate(), address.bits() >>> 24 == LOOPBACK);
            addresses.forEach(other -> likeness.add(address.contains(other)));
        }
        return likeness;
    }
}
