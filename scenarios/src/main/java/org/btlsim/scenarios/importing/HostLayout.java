package org.btlsim.scenarios.importing;

import java.util.ArrayList;
import java.util.List;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.scenario.Address;
import org.btlsim.simulator.scenario.HostMemory;
import org.btlsim.simulator.scenario.Rail;

/** Lays out hosts from their own tools' output. A lone host gets a twin, since a message needs two. */
final class HostLayout {
    private HostLayout() {}

    static ClusterLayout of(List<HostInventory> hosts, ImportNotes notes) {
        HostGroups groups = new HostGroups();
        for (HostInventory host : hosts) {
            boolean lone = hosts.size() == 1;
            Wiring wiring = new Wiring(host);
            if (host.lacksNumaNode(notes.rankNode())) {
                throw new BadInputException(
                        Place.of("--numa-node"),
                        "the host has no NUMA node " + notes.rankNode(),
                        "give one that numactl -H lists");
            }
            Slots slots = new Slots(host, wiring, notes);
            List<Rail> rails = new ArrayList<>(new TcpRails(host.name(), wiring, slots, notes).build());
            rails.addAll(new VerbsRails(host.name(), wiring, slots, notes).build());
            if (lone) {
                rails.replaceAll(HostLayout::withRoomForTwin);
            }
            HostMemory memory = new HostMemory(host.ram(), null, null);
            List<String> names =
                    lone ? List.of("node1", "node2") : List.of(host.name().isEmpty() ? "unnamed" : host.name());
            names.forEach(name -> groups.add(name, rails, memory));
        }
        return new ClusterLayout(groups.toList(), List.of(), List.of(), hosts.size(), 0);
    }

    /** The twin takes the next address, or at the upper end of a /31 the one before. */
    private static Rail withRoomForTwin(Rail rail) {
        Address address = rail.address();
        if (address == null || address.contains(address.plus(1)) || !address.contains(address.plus(-1))) {
            return rail;
        }
        return rail.toBuilder().address(address.plus(-1)).build();
    }
}
