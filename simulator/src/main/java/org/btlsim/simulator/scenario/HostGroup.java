package org.btlsim.simulator.scenario;

import java.util.List;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.mca.Setting;

/**
 * Hosts with the same rails and settings.
 *
 * @param rails in kernel order
 */
public record HostGroup(List<String> names, List<Rail> rails, List<Setting> settings, HostMemory memory, Place place) {
    public Host host(int index) {
        return new Host(this, index);
    }

    HostGroup withProcesses(int ranks) {
        return new HostGroup(names, rails, settings, new HostMemory(memory.ram(), ranks, memory.driver()), place);
    }

    public HostGroup withSettings(List<Setting> others) {
        return new HostGroup(names, rails, others, memory, place);
    }

    public HostGroup withRails(List<Rail> others) {
        return new HostGroup(names, others, settings, memory, place);
    }
}
