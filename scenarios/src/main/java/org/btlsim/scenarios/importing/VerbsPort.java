package org.btlsim.scenarios.importing;

import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.inventory.Port;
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
        @Nullable VerbsTransport transport,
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

    /** Amazon's adapter has no link layer of its own to show, so udev gives it the neutral prefix rdma. */
    boolean isEfa() {
        return transport == VerbsTransport.EFA || adapter.name.matches("efa_\\d++|rdma[Ppso]\\d.*");
    }

    boolean isActive() {
        return Port.ACTIVE.equals(state);
    }

    @Nullable
    Link dataRate() {
        return rate != null && isActive()
                ? rate.dataRate(isEfa() ? VerbsTransport.EFA : transport).orElse(null)
                : null;
    }

    VerbsPort joinedWith(VerbsPort other) {
        Adapter theirs = other.adapter;
        Agreement.requireAgreement("the GUID of " + name(), adapter.systemGuid, theirs.systemGuid, place, other.place);
        if (transport == VerbsTransport.INFINIBAND) {
            Agreement.requireAgreement("the GUID of " + name(), guid, other.guid, place, other.place);
        }
        Agreement.requireAgreement("the state of " + name(), state, other.state, place, other.place);
        return filledFrom(other);
    }

    /** This account, with the other's where it has none. */
    VerbsPort filledFrom(VerbsPort other) {
        Adapter theirs = other.adapter;
        return new VerbsPort(
                new Adapter(
                        adapter.name,
                        Agreement.either(adapter.model, theirs.model),
                        Agreement.either(adapter.systemGuid, theirs.systemGuid),
                        Agreement.either(adapter.bus, theirs.bus)),
                number,
                Agreement.either(state, other.state),
                // ibstatus cannot tell iWARP from RoCE.
                other.transport == VerbsTransport.IWARP || other.transport == VerbsTransport.EFA
                        ? other.transport
                        : Agreement.either(transport, other.transport),
                rate != null && rate.named() != null ? rate : Agreement.either(other.rate, rate),
                Agreement.either(mtu, other.mtu),
                Agreement.either(guid, other.guid),
                Agreement.either(subnetPrefix, other.subnetPrefix),
                Agreement.either(netInterface, other.netInterface),
                place);
    }
}
