package org.btlsim.scenarios.inventory;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.scenarios.importing.FabricDump;
import org.btlsim.scenarios.importing.FabricDump.Cable;
import org.btlsim.scenarios.importing.FabricDump.End;
import org.btlsim.scenarios.importing.FabricDump.Kind;
import org.btlsim.scenarios.importing.FabricDump.Node;
import org.btlsim.scenarios.importing.Inventory;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.inventory.Port;
import org.jspecify.annotations.Nullable;

/** The topology file of {@code ibnetdiscover}, also grouped by chassis ({@code -g}) and in full ({@code -f}). */
final class Ibnetdiscover implements ToolReader {
    private static final String NODE = "\"([SHR])-(\\p{XDigit}{1,16})\"";
    private static final Pattern HEADING = Pattern.compile("(?:Switch|H?[Cc]a|Rt) ++\\d{1,3} ++" + NODE + "(.*)");
    private static final Pattern SYSTEM = Pattern.compile("sysimgguid=0x(\\p{XDigit}{1,16})\\b.*");
    /** The near port and the far one, each perhaps with a chassis port or a GUID after it; then the comment. */
    private static final Pattern CABLE = Pattern.compile("\\[(\\d{1,3})][^\"]*+" + NODE + "\\[(\\d{1,3})](.*)");

    /** A port gets its LID from the subnet manager, and carries nothing until then. It has 0 or 65535. */
    private static final Pattern NO_LID = Pattern.compile(" lid (?:0|65535)\\b");

    private static final Pattern LINK = Pattern.compile(" (\\d{1,2})x" + VerbsText.LANE + "\\b");

    /** The lines that name the system come before the heading. */
    @Override
    public boolean opens(String line) {
        return HEADING.matcher(line).matches() || SYSTEM.matcher(line).matches();
    }

    @Override
    public void read(List<Stanza> stanzas, Inventory inventory) {
        Map<String, Node> nodes = describedNodes(stanzas);
        List<Cable> cables = new ArrayList<>();
        for (Stanza stanza : stanzas) {
            stanza.heading().match(HEADING).ifPresent(heading -> {
                Node near = requireNonNull(nodes.get(VerbsText.nodeId(heading.group(2))));
                for (TranscriptLine line : stanza.body()) {
                    if (line.text().startsWith("[")) {
                        line.match(CABLE)
                                .ifPresentOrElse(
                                        cable -> cables.add(cableOf(near, cable, nodes, line.place())),
                                        () -> line.reportUnread(inventory));
                    }
                }
            });
        }
        List<Node> switches = nodes.values().stream()
                .filter(node -> node.kind() == Kind.SWITCH)
                .toList();
        inventory.add(new FabricDump(switches, cables, false));
    }

    private static Map<String, Node> describedNodes(List<Stanza> stanzas) {
        Map<String, Node> nodes = new LinkedHashMap<>();
        String system = null;
        for (Stanza stanza : stanzas) {
            Matcher heading = HEADING.matcher(stanza.heading().text());
            if (heading.matches()) {
                Node node = nodeOf(heading.group(1), heading.group(2), heading.group(3), system);
                nodes.putIfAbsent(node.id(), node);
            }
            system = stanza.heading()
                    .match(SYSTEM)
                    .map(guid -> VerbsText.nodeId(guid.group(1)))
                    .orElse(null);
        }
        return nodes;
    }

    private static Cable cableOf(Node near, Matcher cable, Map<String, Node> nodes, Place place) {
        String comment = cable.group(5);
        Node named = nodeOf(cable.group(2), cable.group(3), comment, null);
        Matcher link = LINK.matcher(comment);
        return new Cable(
                new End(near, Integer.parseInt(cable.group(1))),
                new End(nodes.getOrDefault(named.id(), named), Integer.parseInt(cable.group(4))),
                link.find(comment.lastIndexOf('"') + 1) ? VerbsText.link(link.group(1), link.group(2)) : null,
                NO_LID.matcher(comment.replaceAll("\".*\"", " ")).find() ? Port.INITIALIZING : Port.ACTIVE,
                null,
                place);
    }

    private static Node nodeOf(String letter, String guid, String comment, @Nullable String system) {
        int open = comment.indexOf('"');
        int close = comment.lastIndexOf('"');
        String id = VerbsText.nodeId(guid);
        String description = close > open ? comment.substring(open + 1, close).strip() : "";
        return new Node(Kind.named(letter), id, description, system == null ? id : system);
    }
}
