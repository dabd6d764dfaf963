package org.btlsim.scenarios.importing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.btlsim.scenarios.importing.FabricDump.Cable;
import org.btlsim.scenarios.importing.FabricDump.End;
import org.btlsim.scenarios.importing.NodeNames.HostPort;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.inventory.Port;
import org.btlsim.simulator.scenario.HostGroup;
import org.btlsim.simulator.scenario.HostMemory;
import org.btlsim.simulator.scenario.LinkLayer;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.units.Link;
import org.jspecify.annotations.Nullable;

/** Lays out an InfiniBand fabric from its cables. Each keeps its own rate, so a degraded one stays visible. */
final class FabricLayout {
    private final ImportNotes notes;
    private final Subnets subnets;
    private final NodeNames names;
    private final Map<String, List<Rail>> hosts = new TreeMap<>(Names.NATURAL);
    private final Set<String> leaves = new HashSet<>();
    private final Map<Set<String>, Link> fastestBetween = new HashMap<>();
    private final @Nullable Link fallback;

    private FabricLayout(List<FabricDump> dumps, ImportNotes notes) {
        this.notes = notes;
        this.subnets = new Subnets(dumps, notes);
        this.names = new NodeNames(
                subnets.switches(),
                subnets.cables().stream()
                        .flatMap(cable -> Stream.of(cable.near(), cable.far()))
                        .filter(end -> !end.isSwitch())
                        .toList());
        this.fallback = linkForUnratedCables();
    }

    static ClusterLayout of(List<FabricDump> dumps, Place place, ImportNotes notes) {
        return new FabricLayout(dumps, notes).build(place);
    }

    private @Nullable Link linkForUnratedCables() {
        List<Cable> unrated = subnets.cables().stream()
                .filter(cable -> cable.isActive() && cable.link() == null)
                .toList();
        if (unrated.isEmpty()) {
            return null;
        }
        String lack = "The dump gives no rate for " + Numbers.count(unrated.size(), "cable") + ".";
        return notes.linkOrSupplied(null, unrated.get(0).place(), lack, "run a newer version of the tool");
    }

    private ClusterLayout build(Place place) {
        for (Cable cable : subnets.cables()) {
            addHostPort(cable, cable.near(), cable.far());
            addHostPort(cable, cable.far(), cable.near());
            if (isTrunk(cable) && cable.link() != null) {
                fastestBetween.merge(
                        switchesOf(cable), cable.link(), (a, b) -> a.rate().compareTo(b.rate()) >= 0 ? a : b);
            }
        }
        if (subnets.cables().size() > 1
                && subnets.cables().stream().allMatch(cable -> cable.state().equals(Port.INITIALIZING))) {
            notes.add(Finding.warning(
                            RuleId.PORT_DOWN,
                            "No subnet manager has set this fabric up. All "
                                    + Numbers.count(subnets.cables().size(), "cable")
                                    + " are connected but still initializing, so they carry nothing and are left out.")
                    .at(subnets.cables().iterator().next().place())
                    .withAdvice(
                            "start a subnet manager such as opensm, check it with sminfo, and dump the fabric again"));
        } else {
            subnets.cables().forEach(this::check);
        }
        reportUnnamedHosts();
        Comparator<String> leavesFirst =
                Comparator.comparing((String name) -> !leaves.contains(name)).thenComparing(Names.NATURAL);
        List<String> switches = subnets.switches().stream()
                .map(names::ofSwitch)
                .sorted(leavesFirst)
                .toList();
        return new ClusterLayout(
                groups(),
                switches,
                trunks(leavesFirst).toList(place),
                hosts.size(),
                subnets.cables().size());
    }

    private void addHostPort(Cable cable, End end, End peer) {
        if (end.isSwitch()) {
            return;
        }
        HostPort port = names.ofAdapterPort(end);
        notes.add(Port.of(port.host(), port.rail(), cable.state(), cable.link()));
        List<Rail> rails = hosts.computeIfAbsent(port.host(), host -> new ArrayList<>(2));
        String leaf = peer.isSwitch() ? names.ofSwitch(peer.node()) : null;
        if (leaf != null) {
            leaves.add(leaf);
        }
        if (cable.isActive()) {
            rails.add(Rail.rdmaPort(
                            port.rail(), LinkLayer.INFINIBAND, Agreement.either(cable.link(), fallback), cable.place())
                    .switchName(leaf)
                    .build());
        }
    }

    private List<HostGroup> groups() {
        HostGroups groups = new HostGroups();
        hosts.forEach((host, rails) -> {
            rails.sort(Comparator.comparing(Rail::name, Names.NATURAL));
            groups.add(host, rails, HostMemory.UNKNOWN);
        });
        return groups.toList();
    }

    private Trunks trunks(Comparator<String> order) {
        Trunks trunks = new Trunks();
        for (Cable cable : subnets.cables()) {
            if (isTrunk(cable)) {
                Set<String> ends = switchesOf(cable);
                trunks.add(
                        Collections.min(ends, order),
                        Collections.max(ends, order),
                        Agreement.either(cable.link(), fallback));
            }
        }
        return trunks;
    }

    /** A cable that loops back into its own switch carries nothing. */
    private static boolean isTrunk(Cable cable) {
        return cable.isActive()
                && cable.near().isSwitch()
                && cable.far().isSwitch()
                && !cable.near().node().id().equals(cable.far().node().id());
    }

    private Set<String> switchesOf(Cable trunk) {
        return new HashSet<>(List.of(
                names.ofSwitch(trunk.near().node()), names.ofSwitch(trunk.far().node())));
    }

    private void check(Cable cable) {
        Link link = cable.link();
        if (!cable.isActive()) {
            notes.add(PortFindings.inactive(describe(cable), cable.state()).at(cable.place()));
        } else if (link != null) {
            shortfallOf(cable, link)
                    .ifPresent(shortfall -> notes.add(PortFindings.degraded(describe(cable) + " runs at "
                                    + PortFindings.withRate(link) + ", " + shortfall + ".")
                            .at(cable.place())));
        }
    }

    private Optional<String> shortfallOf(Cable cable, Link link) {
        if (cable.couldBe() != null) {
            return Optional.of("though it could be " + cable.couldBe());
        }
        if (PrintedRate.isNarrow(link)) {
            return Optional.of("on fewer lanes than a sound link");
        }
        return Optional.ofNullable(isTrunk(cable) ? fastestBetween.get(switchesOf(cable)) : null)
                .filter(fastest -> fastest.rate().compareTo(link.rate()) > 0)
                .map(fastest -> "while one beside it runs at " + PortFindings.withRate(fastest));
    }

    private String describe(Cable cable) {
        return "The cable from " + names.describe(cable.near()) + " to " + names.describe(cable.far());
    }

    private void reportUnnamedHosts() {
        if (!names.unnamedHosts().isEmpty()) {
            notes.add(Finding.warning(
                            RuleId.HOST_UNNAMED,
                            "Some adapters give no host name, or the same as another. Each such card is taken for a host"
                                    + " of its own: " + Names.some(names.unnamedHosts()) + ".")
                    .withAdvice("run rdma-ndd on those hosts, and dump the fabric again"));
        }
    }
}
