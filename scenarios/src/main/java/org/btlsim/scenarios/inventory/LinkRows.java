package org.btlsim.scenarios.inventory;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.btlsim.scenarios.importing.FabricDump;
import org.btlsim.scenarios.importing.FabricDump.Cable;
import org.btlsim.scenarios.importing.FabricDump.End;
import org.btlsim.scenarios.importing.FabricDump.Kind;
import org.btlsim.scenarios.importing.FabricDump.Node;
import org.btlsim.scenarios.inventory.LinkRow.Side;

/** Joins the rows of {@code iblinkinfo} into cables. A row does not say what kind of node its far end is, or always which. */
final class LinkRows {
    private static final int MOST_ADAPTER_PORTS = 2;
    private static final Pattern SWITCH_DESCRIPTION =
            Pattern.compile("MF\\d+;.*|(?:SwitchX|SwitchIB|Quantum|Infiniscale|MT\\d+ Infiniscale).*");

    private final Map<LinkRow, Node> rows = new LinkedHashMap<>();
    private final Map<String, List<LinkRow>> looseRowsByGuid = new LinkedHashMap<>();
    /** The nodes behind a cable's two labels; more than one only while there are no LIDs. */
    private final Map<String, Deque<Node>> nodesByLabels = new HashMap<>();

    private final Map<String, Node> switchesByLid = new LinkedHashMap<>();
    private final Map<String, Set<Integer>> farPortsByLid = new HashMap<>();
    private final List<Node> switches = new ArrayList<>();
    private boolean listsAdapters;

    /** Adds the rows below one heading. */
    void addNode(Kind kind, List<LinkRow> own) {
        if (own.isEmpty()) {
            return;
        }
        Side first = own.get(0).near();
        Node node = nodeOf(kind, first);
        if (kind == Kind.SWITCH) {
            switches.add(node);
            switchesByLid.putIfAbsent(lidOf(first), node);
        }
        listsAdapters |= kind == Kind.ADAPTER;
        own.forEach(row -> add(row, node));
    }

    /** Adds a row that has no heading. */
    void addLoose(LinkRow row) {
        looseRowsByGuid
                .computeIfAbsent(idOf(row.near()), guid -> new ArrayList<>())
                .add(row);
    }

    FabricDump toDump() {
        // Each port of an adapter has a GUID of its own, while those of a switch share one.
        looseRowsByGuid.values().forEach(own -> {
            boolean severalPorts =
                    own.stream().map(row -> row.near().port()).distinct().count() > 1;
            addNode(severalPorts || looksLikeSwitch(own.get(0).near()) ? Kind.SWITCH : Kind.ADAPTER, own);
        });
        List<Cable> cables = new ArrayList<>();
        rows.forEach((row, node) -> {
            Side far = requireNonNull(row.far());
            End farEnd = new End(farNodeOf(row.near(), far, node), far.port());
            cables.add(new Cable(
                    new End(node, row.near().port()), farEnd, row.link(), row.state(), row.couldBe(), row.place()));
        });
        return new FabricDump(switches, cables, !listsAdapters);
    }

    private void add(LinkRow row, Node node) {
        Side far = row.far();
        if (far != null) {
            rows.put(row, node);
            nodesByLabels
                    .computeIfAbsent(row.near().label() + far.label(), labels -> new ArrayDeque<>(1))
                    .add(node);
            farPortsByLid.computeIfAbsent(lidOf(far), lid -> new HashSet<>()).add(far.port());
        }
    }

    private Node farNodeOf(Side near, Side far, Node nearNode) {
        Deque<Node> mirrors = nodesByLabels.get(far.label() + near.label());
        if (mirrors != null && !mirrors.isEmpty()) {
            return mirrors.remove();
        }
        boolean isSwitch = nearNode.kind() != Kind.SWITCH
                || looksLikeSwitch(far)
                || farPortsByLid.getOrDefault(lidOf(far), Set.of()).size() > MOST_ADAPTER_PORTS;
        return switchesByLid.getOrDefault(lidOf(far), nodeOf(isSwitch ? Kind.SWITCH : Kind.ADAPTER, far));
    }

    private static boolean looksLikeSwitch(Side side) {
        return side.port() > MOST_ADAPTER_PORTS
                || SWITCH_DESCRIPTION.matcher(side.description()).matches();
    }

    private static Node nodeOf(Kind kind, Side side) {
        return new Node(kind, idOf(side), side.description(), idOf(side));
    }

    /** The description keeps apart the nodes of two subnets, which may have the same LID. */
    private static String idOf(Side side) {
        return side.guid() == null
                ? Integer.toHexString(side.description().hashCode()) + "-lid" + side.lid()
                : side.guid();
    }

    private static String lidOf(Side side) {
        return side.lid() + " " + side.description();
    }
}
