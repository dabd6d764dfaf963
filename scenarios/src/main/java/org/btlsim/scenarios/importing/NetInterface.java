package org.btlsim.scenarios.importing;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.scenario.Address;
import org.btlsim.simulator.units.Size;
import org.jspecify.annotations.Nullable;

/**
 * A network interface as {@code ip} or sysfs shows it. What is null was not shown.
 *
 * @param index the kernel's, or {@link #NO_INDEX}
 * @param addresses its IPv4 addresses, the primary first
 * @param hardwareAddress lower-case bytes joined by colons
 * @param master the bond or bridge that it is a member of
 * @param parent the interface that a VLAN or partition rides on
 */
public record NetInterface(
        String name,
        int index,
        Status status,
        @Nullable List<Inet> addresses,
        @Nullable Size mtu,
        @Nullable String hardwareAddress,
        @Nullable String master,
        @Nullable String parent,
        @Nullable String bondMode,
        Place place) {
    /** Sorts last. */
    public static final int NO_INDEX = Integer.MAX_VALUE;

    public static final String LOOPBACK = "loopback";
    public static final String BOND = "bond";
    public static final String IPOIB = "ipoib";

    private static final Pattern IPOIB_NAME = Pattern.compile("ib([Ppso]?\\d.*)");

    /** An address, and the line that gives it. */
    public record Inet(Address address, Place place) {}

    /**
     * What its flags and its type of link say.
     *
     * @param kind the driver's name for a virtual interface, such as {@code bond}, {@code vlan} or {@code veth}
     * @param enabled the UP flag, which is all that Open MPI looks at
     * @param carrier whether the link works
     */
    public record Status(
            @Nullable String kind,
            @Nullable Boolean enabled,
            @Nullable Boolean carrier) {
        public static final Status UNKNOWN = ofCarrier(null);

        public static Status ofCarrier(@Nullable Boolean carrier) {
            return new Status(null, null, carrier);
        }
    }

    /** From a tool that shows no more than this. */
    public NetInterface(String name, int index, Status status, @Nullable List<Inet> addresses, Place place) {
        this(name, index, status, addresses, null, null, null, null, null, place);
    }

    boolean isLoopback() {
        return LOOPBACK.equals(status.kind) || name.equals("lo");
    }

    boolean isBond() {
        return status.kind == null ? name.matches("bond\\d+") : status.kind.equals(BOND);
    }

    boolean isIpoib() {
        boolean shown = status.kind != null || hardwareAddress != null;
        return shown ? IPOIB.equals(status.kind) : IPOIB_NAME.matcher(name).matches();
    }

    /** Whether it leads to a container or a virtual machine rather than to a cable. */
    boolean leadsToGuest() {
        return "veth".equals(status.kind) || "tun".equals(status.kind) || name.matches("(veth|vnet|tap).*");
    }

    boolean isActive() {
        return !Boolean.FALSE.equals(status.enabled) && !Boolean.FALSE.equals(status.carrier);
    }

    Optional<Address> primaryAddress() {
        return addresses == null
                ? Optional.empty()
                : addresses.stream().map(Inet::address).findFirst();
    }

    NetInterface joinedWith(NetInterface other) {
        Agreement.requireAgreement(
                "the address of " + name,
                primaryAddress().orElse(null),
                other.primaryAddress().orElse(null),
                place,
                other.place);
        return new NetInterface(
                name,
                index,
                new Status(
                        Agreement.either(status.kind, other.status.kind),
                        Agreement.either(status.enabled, other.status.enabled),
                        Agreement.either(status.carrier, other.status.carrier)),
                addresses == null || (other.addresses != null && other.addresses.size() > addresses.size())
                        ? other.addresses
                        : addresses,
                Agreement.either(mtu, other.mtu),
                Agreement.either(hardwareAddress, other.hardwareAddress),
                Agreement.either(master, other.master),
                Agreement.either(parent, other.parent),
                Agreement.either(bondMode, other.bondMode),
                place);
    }
}
