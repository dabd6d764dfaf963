package org.btlsim.simulator.fabric.traffic;

import org.btlsim.simulator.units.Size;

/**
 * The payload that all senders put on their rails of one name.
 *
 * @param share of the payload on all rails, from 0 to 1
 */
public record RailLoad(String rail, Size bytes, double share) {}
