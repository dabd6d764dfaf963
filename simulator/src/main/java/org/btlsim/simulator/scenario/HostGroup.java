package org.btlsim.simulator.scenario;

import java.util.List;
import java.util.Objects;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.mca.Setting;
import org.jspecify.annotations.Nullable;

/**
 * Hosts with the same rails and settings.
 *
 * @param rails in kernel order
 */
public record HostGroup(List<String> names, List<Rail> rails, List<Setting> settings, HostMemory memory, Place place) {
    /** On each of its hosts: its {@code processes}, or one. */
    public int ranks() {
        return Objects.requireNonNullElse(memory.processes(), 1);
    }

    public Host host(int index) {
        return new Host(this, index);
    }

    HostGroup withProcesses(int ranks) {
        return new HostGroup(names, rails, settings, new HostMemory(memory.ram(), ranks, memory.driver()), place);
    }

    public HostGroup withSettings(List<Setting> others) {
        return new HostGroup(names, rails, others, memory, place);
    }

    /** A rail that names no switch is on that of its wire. */
    public @Nullable String switchOf(Rail rail) {
        String name = rail.switchName();
        for (Rail other : rails) {
            if (name == null && other.wireName().equals(rail.wireName())) {
                name = other.switchName();
            }
        }
        return name;
    }

    /** The hosts from one index up to another, which keep their addresses. */
    public HostGroup part(int from, int to) {
        List<Rail> shifted = rails.stream()
                .map(rail -> rail.toBuilder()
                        .address(host(from).addressOn(rail).orElse(null))
                        .build())
                .toList();
        return new HostGroup(names.subList(from, to), shifted, settings, memory, place);
    }

    public HostGroup withRails(List<Rail> others) {
        return new HostGroup(names, others, settings, memory, place);
    }
}
