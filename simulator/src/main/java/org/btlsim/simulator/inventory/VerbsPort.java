package org.btlsim.simulator.inventory;

import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.units.Bus;
import org.btlsim.simulator.units.Link;
import org.btlsim.simulator.units.Size;
import org.jspecify.annotations.Nullable;

/**
 * A port of an RDMA adapter. What is null was not shown.
 *
 * @param state in lower case: {@code active}, {@code down}, {@code initializing} or {@code armed}
 * @param subnetPrefix the upper half of its GID, in hexadecimal
 * @param netInterface the network interface on the same cable
 */
public record VerbsPort(
        Adapter adapter,
        int number,
        @Nullable String state,
        @Nullable Transport transport,
        @Nullable PrintedRate rate,
        @Nullable Size mtu,
        @Nullable Long guid,
        @Nullable String subnetPrefix,
        @Nullable String netInterface,
        Place place) {
    /**
     * A verbs device.
     *
     * @param model its part number
     * @param systemGuid shared by the devices of one card
     */
    public record Adapter(
            String name,
            @Nullable String model,
            @Nullable Long systemGuid,
            @Nullable Bus bus) {}

    /** As Open MPI names it. */
    String name() {
        return adapter.name + ":" + number;
    }

    boolean isActive() {
        return Port.ACTIVE.equals(state);
    }

    @Nullable
    Link dataRate() {
        return rate != null && isActive() ? rate.dataRate(transport).orElse(null) : null;
    }

    VerbsPort joinedWith(VerbsPort other) {
        Adapter theirs = other.adapter;
        Accounts.requireAgreement("the GUID of " + name(), adapter.systemGuid, theirs.systemGuid, place, other.place);
        if (transport == Transport.INFINIBAND) {
            Accounts.requireAgreement("the GUID of " + name(), guid, other.guid, place, other.place);
        }
        Accounts.requireAgreement("the state of " + name(), state, other.state, place, other.place);
        return new VerbsPort(
                new Adapter(
                        adapter.name,
                        Accounts.either(adapter.model, theirs.model),
                        Accounts.either(adapter.systemGuid, theirs.systemGuid),
                        Accounts.either(adapter.bus, theirs.bus)),
                number,
                Accounts.either(state, other.state),
                // ibstatus cannot tell iWARP from RoCE.
                other.transport == Transport.IWARP ? other.transport : Accounts.either(transport, other.transport),
                rate != null && rate.named() != null ? rate : Accounts.either(other.rate, rate),
                Accounts.either(mtu, other.mtu),
                Accounts.either(guid, other.guid),
                Accounts.either(subnetPrefix, other.subnetPrefix),
                Accounts.either(netInterface, other.netInterface),
                place);
    }
}
