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
 * @param index the kernel's
 * @param kind the driver's name for a virtual interface, such as {@code bond}, {@code vlan} or {@code veth}
 * @param enabled the UP flag, which is all that Open MPI looks at
 * @param carrier whether the link works
 * @param addresses its IPv4 addresses, the primary first
 * @param hardwareAddress lower-case bytes joined by colons
 * @param master the bond or bridge that it is a member of
 * @param parent the interface that a VLAN or partition rides on
 */
public record NetInterface(
        String name,
        int index,
        @Nullable String kind,
        @Nullable Boolean enabled,
        @Nullable Boolean carrier,
        @Nullable List<Inet> addresses,
        @Nullable Size mtu,
        @Nullable String hardwareAddress,
        @Nullable String master,
        @Nullable String parent,
        @Nullable String bondMode,
        Place place) {
    public static final String LOOPBACK = "loopback";
    public static final String BOND = "bond";
    public static final String IPOIB = "ipoib";

    private static final Pattern IPOIB_NAME = Pattern.compile("ib([Ppso]?\\d.*)");

    /** An address, and the line that gives it. */
    public record Inet(Address address, Place place) {}

    public static Builder builder(String name, Place place) {
        return new Builder(name, place);
    }

    boolean isLoopback() {
        return LOOPBACK.equals(kind) || name.equals("lo");
    }

    boolean isBond() {
        return kind == null ? name.matches("bond\\d+") : kind.equals(BOND);
    }

    boolean isIpoib() {
        boolean shown = kind != null || hardwareAddress != null;
        return shown ? IPOIB.equals(kind) : IPOIB_NAME.matcher(name).matches();
    }

    /** Whether it leads to a container or a virtual machine rather than to a cable. */
    boolean leadsToGuest() {
        return "veth".equals(kind) || "tun".equals(kind) || name.matches("(veth|vnet|tap).*");
    }

    boolean isActive() {
        return !Boolean.FALSE.equals(enabled) && !Boolean.FALSE.equals(carrier);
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
                Agreement.either(kind, other.kind),
                Agreement.either(enabled, other.enabled),
                Agreement.either(carrier, other.carrier),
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

    /** Collects the parts that a listing shows. */
    public static final class Builder {
        private final String name;
        private final Place place;
        private int index = Integer.MAX_VALUE;
        private @Nullable String kind;
        private @Nullable Boolean enabled;
        private @Nullable Boolean carrier;
        private @Nullable List<Inet> addresses;
        private @Nullable Size mtu;
        private @Nullable String hardwareAddress;
        private @Nullable String master;
        private @Nullable String parent;
        private @Nullable String bondMode;

        private Builder(String name, Place place) {
            this.name = name;
            this.place = place;
        }

        public Builder index(int value) {
            index = value;
            return this;
        }

        public Builder kind(@Nullable String value) {
            kind = value;
            return this;
        }

        public Builder enabled(@Nullable Boolean value) {
            enabled = value;
            return this;
        }

        public Builder carrier(@Nullable Boolean value) {
            carrier = value;
            return this;
        }

        public Builder addresses(@Nullable List<Inet> value) {
            addresses = value;
            return this;
        }

        public Builder mtu(@Nullable Size value) {
            mtu = value;
            return this;
        }

        public Builder hardwareAddress(@Nullable String value) {
            hardwareAddress = value;
            return this;
        }

        public Builder master(@Nullable String value) {
            master = value;
            return this;
        }

        public Builder parent(@Nullable String value) {
            parent = value;
            return this;
        }

        public Builder bondMode(@Nullable String value) {
            bondMode = value;
            return this;
        }

        public NetInterface build() {
            return new NetInterface(
                    name,
                    index,
                    kind,
                    enabled,
                    carrier,
                    addresses,
                    mtu,
                    hardwareAddress,
                    master,
                    parent,
                    bondMode,
                    place);
        }
    }
}
