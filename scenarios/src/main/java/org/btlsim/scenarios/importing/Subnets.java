package org.btlsim.scenarios.importing;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.btlsim.scenarios.importing.FabricDump.Cable;
import org.btlsim.scenarios.importing.FabricDump.End;
import org.btlsim.scenarios.importing.FabricDump.Node;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.finding.RuleId;
import org.btlsim.simulator.text.Numbers;
import org.btlsim.simulator.text.Spelling;

/** The switches and cables of several dumps, each once, though a dump lists a cable twice and dumps may overlap. */
final class Subnets {
    private final Map<String, Node> switches = new LinkedHashMap<>();
    private final Map<String, Cable> cables = new LinkedHashMap<>();
    private final Map<String, Cable> cablesByPort = new HashMap<>();
    private final Set<String> others = new TreeSet<>();

    Subnets(List<FabricDump> dumps, ImportNotes notes) {
        for (FabricDump dump : dumps) {
            dump.switches().forEach(node -> switches.putIfAbsent(node.id(), node));
            dump.cables().forEach(cable -> add(cable, notes));
            reportOneSided(dump, notes);
        }
        if (!others.isEmpty()) {
            notes.add(Finding.note(
                    RuleId.NOT_IMPORTED,
                    "Routers and reduction engines run no ranks, and are left out: " + Names.some(others) + "."));
        }
    }

    Collection<Node> switches() {
        return switches.values();
    }

    Collection<Cable> cables() {
        return cables.values();
    }

    private void add(Cable cable, ImportNotes notes) {
        boolean wanted = true;
        for (End end : List.of(cable.near(), cable.far())) {
            if (end.isSwitch()) {
                switches.putIfAbsent(end.node().id(), end.node());
            } else if (!NodeNames.isHost(end.node())) {
                others.add(Spelling.quote(end.node().description()));
                wanted = false;
            }
        }
        if (wanted && claimsItsPorts(cable, notes)) {
            cables.merge(identityOf(cable), cable, (first, second) -> saysMore(second, first) ? second : first);
        }
    }

    /** A port takes one cable; a second comes from a damaged dump, or from one of another day. */
    private boolean claimsItsPorts(Cable cable, ImportNotes notes) {
        List<String> ports = List.of(cable.near().key(), cable.far().key());
        for (String port : ports) {
            Cable rival = cablesByPort.get(port);
            if (rival != null && !identityOf(rival).equals(identityOf(cable))) {
                notes.add(Finding.error(
                                RuleId.LINE_NOT_READ,
                                "This cable is left out, since one of its ports already has the cable at "
                                        + rival.place() + ".")
                        .at(cable.place()));
                return false;
            }
        }
        ports.forEach(port -> cablesByPort.putIfAbsent(port, cable));
        return !ports.get(0).equals(ports.get(1));
    }

    private static boolean saysMore(Cable cable, Cable other) {
        return (cable.link() != null && other.link() == null)
                || (cable.couldBe() != null && other.couldBe() == null)
                || (!cable.isActive() && other.isActive());
    }

    /** The tools give an adapter different GUIDs, so a cable is known by its switch port if it has one. */
    private static String identityOf(Cable cable) {
        List<End> ends = List.of(cable.near(), cable.far());
        return ends.stream()
                .filter(End::isSwitch)
                .map(End::key)
                .min(Comparator.naturalOrder())
                .orElseGet(() -> ends.stream()
                        .map(end -> end.node().description() + "[" + end.port() + "]")
                        .sorted()
                        .collect(Collectors.joining()));
    }

    private static void reportOneSided(FabricDump dump, ImportNotes notes) {
        Set<String> listed = new HashSet<>();
        dump.cables().forEach(cable -> listed.add(cable.near().key()));
        List<Cable> oneSided = dump.cables().stream()
                .filter(cable ->
                        !listed.contains(cable.far().key()) && (cable.far().isSwitch() || !dump.switchesOnly()))
                .toList();
        if (!oneSided.isEmpty()) {
            Set<String> nodes = new LinkedHashSet<>();
            oneSided.forEach(
                    cable -> nodes.add(Spelling.quote(cable.far().node().description())));
            notes.add(PortFindings.truncated(
                    oneSided.get(0).place(),
                    "the far end of " + Numbers.count(oneSided.size(), "cable") + ", at " + Names.some(nodes)));
        }
    }
}
