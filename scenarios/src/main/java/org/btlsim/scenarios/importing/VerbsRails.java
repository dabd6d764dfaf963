package org.btlsim.scenarios.importing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.inventory.Port;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.units.Link;
import org.jspecify.annotations.Nullable;

/** Turns a host's active RDMA ports into rails. */
final class VerbsRails {
    /** The BTL of libfabric. */
    private static final String OFI = "ofi";

    private final String host;
    private final Wiring wiring;
    private final Slots slots;
    private final ImportNotes notes;
    private final Map<Long, SortedSet<String>> devicesByCard = new HashMap<>();
    private final Map<String, Link> fastestByModel = new HashMap<>();
    private final Set<String> subnets = new HashSet<>();

    VerbsRails(String host, Wiring wiring, Slots slots, ImportNotes notes) {
        this.slots = slots;
        this.host = host;
        this.wiring = wiring;
        this.notes = notes;
        wiring.verbsPorts().stream().filter(VerbsPort::isActive).forEach(this::survey);
    }

    private void survey(VerbsPort port) {
        Long card = port.adapter().systemGuid();
        if (card != null) {
            devicesByCard
                    .computeIfAbsent(card, guid -> new TreeSet<>(Names.NATURAL))
                    .add(port.adapter().name());
        }
        if (port.transport() != VerbsTransport.INFINIBAND) {
            return;
        }
        Link link = port.dataRate();
        if (link != null && port.adapter().model() != null) {
            fastestByModel.merge(
                    port.adapter().model(), link, (a, b) -> a.rate().compareTo(b.rate()) >= 0 ? a : b);
        }
        if (port.subnetPrefix() != null) {
            subnets.add(port.subnetPrefix());
        }
    }

    List<Rail> build() {
        List<Rail> rails = new ArrayList<>();
        for (VerbsPort port : wiring.verbsPorts()) {
            String state = Objects.requireNonNullElse(port.state(), Port.UNKNOWN);
            notes.add(Port.of(host, port.name(), state, wiring.dataRateOf(port)));
            if (!port.isActive()) {
                add(PortFindings.inactive(label(port), state), port);
            } else if (port.isEfa() ? !notes.releaseHas(OFI) : port.transport() == VerbsTransport.OTHER) {
                String why = port.isEfa()
                        ? " is an EFA adapter, for which this release has no BTL,"
                        : " is neither InfiniBand, RoCE, iWARP nor EFA,";
                add(Finding.note(RuleId.NOT_IMPORTED, label(port) + why + " and is left out."), port);
            } else {
                checkRate(port);
                rails.add(slots.describe(railOf(port), port.adapter().name()).build());
            }
        }
        return rails;
    }

    private Rail.Builder railOf(VerbsPort port) {
        Link link = notes.linkOrSupplied(
                wiring.dataRateOf(port),
                port.place(),
                "The files do not give the rate of " + label(port) + ".",
                "add the output of ibstatus or ibv_devinfo -v");
        if (port.isEfa()) {
            return Rail.builder(port.name(), OFI, link, port.place()).device("EFA");
        }
        VerbsTransport transport = Objects.requireNonNullElse(port.transport(), VerbsTransport.INFINIBAND);
        SortedSet<String> card = devicesByCard.get(port.adapter().systemGuid());
        return Rail.rdmaPort(port.name(), transport.layer(), link, port.place())
                .reported(Agreement.either(labelOf(port), link))
                .mtu(port.mtu())
                .subnet(transport == VerbsTransport.INFINIBAND && subnets.size() > 1 ? port.subnetPrefix() : null)
                .adapter(card != null && card.size() > 1 ? card.first() : null)
                .bus(port.adapter().bus())
                .device(port.adapter().model());
    }

    /** Open MPI reads the InfiniBand label of an Ethernet port as InfiniBand, and so takes 40GbE for 32 Gb/s. */
    private static @Nullable Link labelOf(VerbsPort port) {
        return port.rate() == null ? null : port.rate().named();
    }

    private void checkRate(VerbsPort port) {
        Link link = port.dataRate();
        if (port.rate() == null || link == null || port.isEfa() || port.transport() != VerbsTransport.INFINIBAND) {
            return;
        }
        String runs = label(port) + " runs at " + PortFindings.withRate(link);
        Link fastest = fastestByModel.get(port.adapter().model());
        if (port.rate().isNarrow()) {
            add(PortFindings.degraded(runs + ", on fewer lanes than a sound link."), port);
        } else if (fastest != null && fastest.rate().compareTo(link.rate()) > 0) {
            String sibling = "a port of the same model runs at " + PortFindings.withRate(fastest);
            add(PortFindings.degraded(runs + ", while " + sibling + "."), port);
        }
    }

    private void add(Finding finding, VerbsPort port) {
        notes.add(finding.withRail(port.name()).at(port.place()));
    }

    private String label(VerbsPort port) {
        return PortFindings.label(host, port.name());
    }
}
