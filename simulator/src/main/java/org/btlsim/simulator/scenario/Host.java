package org.btlsim.simulator.scenario;

import java.util.List;
import java.util.Optional;

/**
 * One host of a group.
 *
 * @param index its position in the group, from 0
 */
public record Host(HostGroup group, int index) {
    public String name() {
        return group.names().get(index);
    }

    public List<Rail> rails() {
        return group.rails();
    }

    /** This host's own address on one of its rails. */
    public Optional<Address> addressOn(Rail rail) {
        return Optional.ofNullable(rail.address()).map(first -> first.plus(index));
    }
}
