package org.btlsim.scenarios.importing;

import java.util.List;
import org.btlsim.simulator.input.Place;

/**
 * A switch of Slurm's tree.
 *
 * @param switches its children
 * @param hasLinkSpeed whether it gives a {@code LinkSpeed}, a number without a unit
 */
public record SlurmSwitch(String name, List<String> hosts, List<String> switches, boolean hasLinkSpeed, Place place) {}
