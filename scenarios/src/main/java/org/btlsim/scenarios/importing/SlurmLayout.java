package org.btlsim.scenarios.importing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.scenario.HostMemory;
import org.btlsim.simulator.scenario.LinkLayer;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.text.Spelling;
import org.btlsim.simulator.units.Link;
import org.jspecify.annotations.Nullable;

/** Lays out Slurm's tree: one cable from each switch to each of its children, none with a known rate. */
final class SlurmLayout {
    /** Four rails on each of 100,000 hosts. */
    private static final long MOST_CABLES = 400_000;

    private final List<SlurmSwitch> entries;
    private final ImportNotes notes;
    private final Place place;
    private final @Nullable Link link;

    private SlurmLayout(List<SlurmSwitch> entries, ImportNotes notes) {
        this.entries = entries;
        this.notes = notes;
        this.place = entries.stream()
                .filter(SlurmSwitch::hasLinkSpeed)
                .map(SlurmSwitch::place)
                .findFirst()
                .orElse(Place.of(entries.get(0).place().file()));
        String lack = place.hasLine() ? "LinkSpeed has no unit, so it gives no rate." : "Slurm's tree gives no rates.";
        this.link = notes.linkOrSupplied(null, place, lack, "fill them in");
    }

    static ClusterLayout of(List<SlurmSwitch> entries, ImportNotes notes) {
        requireSound(entries);
        return new SlurmLayout(entries, notes).build();
    }

    private static void requireSound(List<SlurmSwitch> entries) {
        Map<String, Place> defined = new HashMap<>();
        long cables = 0;
        for (SlurmSwitch entry : entries) {
            Place earlier = defined.putIfAbsent(entry.name(), entry.place());
            if (earlier != null) {
                throw new BadInputException(
                        entry.place(),
                        "the switch " + Spelling.quote(entry.name()) + " is already defined at " + earlier,
                        "rename or remove one of the two, as Slurm refuses this too");
            }
            cables += (long) entry.hosts().size() + entry.switches().size();
            if (cables > MOST_CABLES) {
                throw new BadInputException(
                        entry.place(),
                        "the tree is past the limit of " + Numbers.count(MOST_CABLES, "cable"),
                        "check the ranges in its host lists");
            }
        }
    }

    private ClusterLayout build() {
        Set<String> switches = new LinkedHashSet<>();
        entries.forEach(entry -> switches.add(entry.name()));
        Trunks trunks = new Trunks();
        Map<String, List<Rail>> hosts = new LinkedHashMap<>();
        long cables = 0;
        for (SlurmSwitch entry : entries) {
            Set<String> children = new LinkedHashSet<>(entry.switches());
            children.remove(entry.name());
            reportUndefined(
                    entry,
                    children.stream().filter(child -> !switches.contains(child)).toList());
            switches.addAll(children);
            children.forEach(child -> trunks.add(child, entry.name(), link));
            Set<String> attached = new LinkedHashSet<>(entry.hosts());
            attached.forEach(host -> addRail(hosts.computeIfAbsent(host, name -> new ArrayList<>(1)), entry));
            cables += children.size() + attached.size();
        }
        HostGroups groups = new HostGroups();
        hosts.forEach((name, rails) -> {
            if (switches.contains(name)) {
                throw new BadInputException(
                        rails.get(0).place(),
                        Spelling.quote(name) + " names both a node and a switch",
                        "rename the switch");
            }
            groups.add(name, rails, HostMemory.UNKNOWN);
        });
        reportAssumptions();
        return new ClusterLayout(groups.toList(), List.copyOf(switches), trunks.toList(place), hosts.size(), cables);
    }

    private void addRail(List<Rail> rails, SlurmSwitch leaf) {
        Rail.Builder rail = isInfiniBand()
                ? Rail.rdmaPort("hca" + rails.size() + ":1", LinkLayer.INFINIBAND, link, leaf.place())
                : Rail.builder("eth" + rails.size(), Rail.BTL_OF_INTERFACE, link, leaf.place());
        rails.add(rail.switchName(leaf.name()).build());
    }

    private boolean isInfiniBand() {
        return link != null && link.lane() != null;
    }

    private void reportUndefined(SlurmSwitch parent, List<String> children) {
        if (!children.isEmpty()) {
            notes.add(PortFindings.truncated(
                    parent.place(), "the definition of " + Names.some(children) + ", below " + parent.name()));
        }
    }

    private void reportAssumptions() {
        notes.add(Finding.note(
                        RuleId.TOPOLOGY_ASSUMED,
                        "Slurm's tree names no interfaces and counts no cables. The scenario has one cable between a"
                                + " switch and each child, and " + (isInfiniBand() ? "InfiniBand" : "tcp")
                                + " rails under stand-in names.")
                .at(Place.of(place.file()))
                .withAdvice("set count under links, or oversubscription will be overstated"));
    }
}
