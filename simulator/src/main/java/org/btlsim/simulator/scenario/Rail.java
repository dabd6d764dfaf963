package org.btlsim.simulator.scenario;

import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.release.BtlKind;
import org.btlsim.simulator.units.Bus;
import org.btlsim.simulator.units.Link;
import org.btlsim.simulator.units.Size;
import org.btlsim.simulator.units.Time;
import org.jspecify.annotations.Nullable;

/**
 * One port of a host. What is null was left out, and takes its default where it is used.
 *
 * @param btl in lower case; for hardware alone, the usual one for its kind
 * @param hardwareOnly whether no BTL was named, so that each release drives the port with what it has
 * @param link what the wire does; null if unknown
 * @param reported what the driver tells Open MPI; null if unknown
 * @param members the links of a bond, each of rate {@code link}, of which a connection uses one; else 1
 * @param address of the first host of the group
 * @param latency of the wire, one way
 * @param wire the physical port that a bond member, VLAN or IPoIB interface shares with other rails
 * @param adapter the card, whose ports share its bus
 * @param numaDistance from the rank's CPUs to the adapter, as the kernel gives it
 * @param device the adapter's model or part number
 * @param measured a benchmark that stands in for the data sheet
 */
public record Rail(
        String name,
        String btl,
        boolean hardwareOnly,
        @Nullable Link link,
        @Nullable Link reported,
        int members,
        RailRole role,
        @Nullable Address address,
        @Nullable Size mtu,
        @Nullable Time latency,
        @Nullable String switchName,
        LinkLayer layer,
        @Nullable String subnet,
        @Nullable String wire,
        @Nullable String adapter,
        @Nullable Bus bus,
        int numaDistance,
        @Nullable String device,
        @Nullable Benchmark measured,
        Place place) {

    /** The NUMA distance of an adapter on the rank's own node. */
    public static final int LOCAL = 10;

    public static final int MOST_MEMBERS = 64;

    /** The {@code btl} of an IP interface that names none. */
    public static final String BTL_OF_INTERFACE = "tcp";

    /** The {@code btl} of an RDMA port that names none. */
    public static final String BTL_OF_RDMA_PORT = "openib";

    /** Starts an RDMA port that names no BTL. */
    public static Builder rdmaPort(String name, LinkLayer layer, @Nullable Link link, Place place) {
        return new Builder(name, BTL_OF_RDMA_PORT, link, place)
                .hardwareOnly(true)
                .layer(layer);
    }

    /** Starts a rail whose driver reports its true link. */
    public static Builder builder(String name, String btl, @Nullable Link link, Place place) {
        return new Builder(name, btl, link, place);
    }

    /** The name of the physical port. */
    public String wireName() {
        return wire == null ? name : wire;
    }

    /** The card: as given, else the device of a {@code device:port} name. */
    public String adapterName() {
        return adapter == null ? deviceOf(wireName()) : adapter;
    }

    /** Whether it is a port of a verbs adapter, whichever BTL is named for it. */
    public boolean isRdma() {
        return kind().ports() == BtlKind.Ports.VERBS;
    }

    /** Whether it is kept for other traffic than MPI's. */
    public boolean isReserved() {
        return role != RailRole.MPI;
    }

    /** What its name and rates say of a bond where {@code members} is left out: the kernel reports the sum of their links. */
    public int impliedMembers() {
        double ratio = link == null || reported == null ? 1 : reported.rate().over(link.rate());
        boolean isBond = ratio > 1
                && ratio <= MOST_MEMBERS
                && ratio == Math.rint(ratio)
                && usesIp()
                && wireName().matches("(bond|team).*");
        return isBond ? (int) ratio : 1;
    }

    /** How its BTL works. */
    public BtlKind kind() {
        return BtlKind.of(btl);
    }

    /** Whether it is one of the kernel's IP interfaces. */
    public boolean usesIp() {
        return kind().ports() == BtlKind.Ports.IP;
    }

    /** The part of a {@code device:port} name before the colon. */
    public static String deviceOf(String port) {
        int colon = port.indexOf(':');
        return colon < 0 ? port : port.substring(0, colon);
    }

    public Builder toBuilder() {
        return new Builder(name, btl, link, place)
                .hardwareOnly(hardwareOnly)
                .reported(reported)
                .members(members)
                .role(role)
                .address(address)
                .mtu(mtu)
                .latency(latency)
                .switchName(switchName)
                .layer(layer)
                .subnet(subnet)
                .wire(wire)
                .adapter(adapter)
                .bus(bus)
                .numaDistance(numaDistance)
                .device(device)
                .measured(measured);
    }

    /** Collects the optional parts of a rail. */
    public static final class Builder {
        private String name;
        private String btl;
        private boolean hardwareOnly;
        private Place place;
        private @Nullable Link link;
        private @Nullable Link reported;
        private int members = 1;
        private RailRole role = RailRole.MPI;
        private @Nullable Address address;
        private @Nullable Size mtu;
        private @Nullable Time latency;
        private @Nullable String switchName;
        private LinkLayer layer = LinkLayer.INFINIBAND;
        private @Nullable String subnet;
        private @Nullable String wire;
        private @Nullable String adapter;
        private @Nullable Bus bus;
        private int numaDistance = LOCAL;
        private @Nullable String device;
        private @Nullable Benchmark measured;

        private Builder(String name, String btl, @Nullable Link link, Place place) {
            this.name = name;
            this.btl = btl;
            this.link = link;
            this.reported = link;
            this.place = place;
        }

        public Builder name(String value) {
            name = value;
            return this;
        }

        public Builder btl(String value) {
            btl = value;
            return this;
        }

        public Builder hardwareOnly(boolean value) {
            hardwareOnly = value;
            return this;
        }

        public Builder place(Place value) {
            place = value;
            return this;
        }

        public Builder link(@Nullable Link value) {
            link = value;
            return this;
        }

        public Builder reported(@Nullable Link value) {
            reported = value;
            return this;
        }

        public Builder members(int value) {
            members = value;
            return this;
        }

        public Builder role(RailRole value) {
            role = value;
            return this;
        }

        public Builder address(@Nullable Address value) {
            address = value;
            return this;
        }

        public Builder mtu(@Nullable Size value) {
            mtu = value;
            return this;
        }

        public Builder latency(@Nullable Time value) {
            latency = value;
            return this;
        }

        public Builder switchName(@Nullable String value) {
            switchName = value;
            return this;
        }

        public Builder layer(LinkLayer value) {
            layer = value;
            return this;
        }

        public Builder subnet(@Nullable String value) {
            subnet = value;
            return this;
        }

        public Builder wire(@Nullable String value) {
            wire = value;
            return this;
        }

        public Builder adapter(@Nullable String value) {
            adapter = value;
            return this;
        }

        public Builder bus(@Nullable Bus value) {
            bus = value;
            return this;
        }

        public Builder numaDistance(int value) {
            numaDistance = value;
            return this;
        }

        public Builder device(@Nullable String value) {
            device = value;
            return this;
        }

        public Builder measured(@Nullable Benchmark value) {
            measured = value;
            return this;
        }

        public Rail build() {
            return new Rail(
                    name,
                    btl,
                    hardwareOnly,
                    link,
                    reported,
                    members,
                    role,
                    address,
                    mtu,
                    latency,
                    switchName,
                    layer,
                    subnet,
                    wire,
                    adapter,
                    bus,
                    numaDistance,
                    device,
                    measured,
                    place);
        }
    }
}
