package org.btlsim.simulator.memory;

import org.btlsim.simulator.input.Place;

/**
 * One {@code name=value} of an {@code options} line in modprobe.d.
 *
 * @param module with underscores for hyphens, as the kernel takes both
 * @param name likewise
 */
public record ModuleOption(String module, String name, String value, Place place) {
    public ModuleOption {
        module = module.replace('-', '_');
        name = name.replace('-', '_');
    }
}
