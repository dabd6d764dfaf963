package org.btlsim.simulator.scenario;

import static java.util.Objects.requireNonNull;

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

    /** Whether both are of one group. Names tell, and linking a record's equals would be a twentieth of a short run. */
    public boolean isLike(Host other) {
        return group.names().get(0).equals(other.group.names().get(0));
    }

    /** This host's own address on one of its rails. */
    public Optional<Address> addressOn(Rail rail) {
        return Optional.ofNullable(rail.address()).map(first -> first.plus(index));
    }

    /** The interface that Linux routes a tcp rail's subnet through: the first in it, whether Open MPI uses it or not. */
    public Optional<Rail> routeTo(Rail rail) {
        Address address = rail.address();
        if (address == null || rail.subnet() != null || !rail.kind().usesSockets()) {
            return Optional.empty();
        }
        return rails().stream()
                .filter(other -> other.kind().usesSockets() && other.address() != null)
                .filter(other -> requireNonNull(other.address()).network().equals(address.network()))
                .findFirst();
    }

    /** The same, if that is another interface than the rail itself. */
    public Optional<Rail> detourOf(Rail rail) {
        return routeTo(rail).filter(first -> !first.name().equals(rail.name()));
    }
}
