package org.btlsim.simulator.inventory;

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
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.units.Link;
import org.jspecify.annotations.Nullable;

/** Turns a host's active RDMA ports into rails. */
final class VerbsRails {
    private final String host;
    private final Wiring wiring;
    private final Draft draft;
    private final Map<Long, SortedSet<String>> devicesByCard = new HashMap<>();
    private final Map<String, Link> fastestByModel = new HashMap<>();
    private final Set<String> subnets = new HashSet<>();

    VerbsRails(String host, Wiring wiring, Draft draft) {
        this.host = host;
        this.wiring = wiring;
        this.draft = draft;
        wiring.verbsPorts().stream().filter(VerbsPort::isActive).forEach(this::survey);
    }

    private void survey(VerbsPort port) {
        Long card = port.adapter().systemGuid();
        if (card != null) {
            devicesByCard
                    .computeIfAbsent(card, guid -> new TreeSet<>(Names.NATURAL))
                    .add(port.adapter().name());
        }
        if (port.transport() != Transport.INFINIBAND) {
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
            draft.add(Port.of(host, port.name(), state, wiring.dataRateOf(port)));
            if (!port.isActive()) {
                add(Wording.inactive(label(port), state), port);
            } else if (port.transport() == Transport.OTHER) {
                add(
                        Finding.note(
                                RuleId.NOT_IMPORTED,
                                label(port) + " is neither InfiniBand, RoCE nor iWARP, and is left out."),
                        port);
            } else {
                checkRate(port);
                rails.add(railOf(port));
            }
        }
        return rails;
    }

    private Rail railOf(VerbsPort port) {
        Link link = draft.linkOrSupplied(
                wiring.dataRateOf(port),
                port.place(),
                "The files do not give the rate of " + label(port) + ".",
                "add the output of ibstatus or ibv_devinfo -v");
        Transport transport = Objects.requireNonNullElse(port.transport(), Transport.INFINIBAND);
        SortedSet<String> card = devicesByCard.get(port.adapter().systemGuid());
        return Rail.builder(port.name(), Draft.VERBS, link, port.place())
                .reported(Accounts.either(labelOf(port), link))
                .layer(transport.layer())
                .mtu(port.mtu())
                .subnet(transport == Transport.INFINIBAND && subnets.size() > 1 ? port.subnetPrefix() : null)
                .adapter(card != null && card.size() > 1 ? card.first() : null)
                .bus(port.adapter().bus())
                .device(port.adapter().model())
                .build();
    }

    /** Open MPI reads the InfiniBand label of an Ethernet port as InfiniBand, and so takes 40GbE for 32 Gb/s. */
    private static @Nullable Link labelOf(VerbsPort port) {
        return port.rate() == null ? null : port.rate().named();
    }

    private void checkRate(VerbsPort port) {
        Link link = port.dataRate();
        if (port.rate() == null || link == null || port.transport() != Transport.INFINIBAND) {
            return;
        }
        String runs = label(port) + " runs at " + Wording.withRate(link);
        Link fastest = fastestByModel.get(port.adapter().model());
        if (port.rate().isNarrow()) {
            add(Wording.degraded(runs + ", on fewer lanes than a sound link."), port);
        } else if (fastest != null && fastest.rate().compareTo(link.rate()) > 0) {
            add(
                    Wording.degraded(
                            runs + ", while a port of the same model runs at " + Wording.withRate(fastest) + "."),
                    port);
        }
    }

    private void add(Finding finding, VerbsPort port) {
        draft.add(finding.withRail(port.name()).at(port.place()));
    }

    private String label(VerbsPort port) {
        return Wording.label(host, port.name());
    }
}
