package org.btlsim.simulator.fabric.traffic;

import org.btlsim.simulator.units.Bandwidth;
import org.btlsim.simulator.units.Size;
import org.btlsim.simulator.units.Time;

/**
 * What crossed one direction of a cable, or an adapter's bus.
 *
 * @param bytes with packet headers, unless the run is ideal
 * @param stripes how many shared it
 * @param busy how long it needs for its bytes at full rate
 */
public record LinkLoad(String name, boolean joinsSwitches, Bandwidth rate, Size bytes, long stripes, Time busy) {}
