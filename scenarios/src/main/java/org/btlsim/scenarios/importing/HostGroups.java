package org.btlsim.scenarios.importing;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.scenario.HostGroup;
import org.btlsim.simulator.scenario.HostMemory;
import org.btlsim.simulator.scenario.Rail;

/** Gathers hosts with like rails into groups. */
final class HostGroups {
    private static final Place ANYWHERE = Place.of("");

    private record Likeness(List<Rail> rails, HostMemory memory) {}

    private final Map<Likeness, HostGroup> groups = new LinkedHashMap<>();

    /** Adds a host; one without rails has no place in a scenario. */
    void add(String name, List<Rail> rails, HostMemory memory) {
        if (rails.isEmpty()) {
            return;
        }
        Likeness likeness =
                new Likeness(rails.stream().map(HostGroups::unplaced).toList(), memory);
        groups.computeIfAbsent(
                        likeness,
                        first -> new HostGroup(
                                new ArrayList<>(),
                                List.copyOf(rails),
                                List.of(),
                                memory,
                                rails.get(0).place()))
                .names()
                .add(name);
    }

    List<HostGroup> toList() {
        return groups.values().stream()
                .map(group -> new HostGroup(
                        List.copyOf(group.names()), group.rails(), List.of(), group.memory(), group.place()))
                .toList();
    }

    private static Rail unplaced(Rail rail) {
        return rail.toBuilder().place(ANYWHERE).build();
    }
}
