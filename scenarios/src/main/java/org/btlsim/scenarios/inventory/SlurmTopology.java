package org.btlsim.scenarios.inventory;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.scenarios.hostlist.HostList;
import org.btlsim.scenarios.importing.Inventory;
import org.btlsim.scenarios.importing.SlurmSwitch;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Place;

/** Slurm's {@code topology.conf} for the tree plugin, and {@code scontrol show topology}. */
final class SlurmTopology implements ToolReader {
    private static final Pattern HEADING = Pattern.compile("(?i)(SwitchName|BlockName) *+=");
    private static final Pattern CHILDREN = Pattern.compile("(?i)(Nodes|Switches) *+=|Include \\S++$");
    private static final Pattern PAIR = Pattern.compile(" *+(\\w++) *+= *+(?:\"([^\"]*+)\"|(\\S*+))");
    private static final Set<String> KEYS = Set.of("switchname", "nodes", "switches", "linkspeed", "level");

    @Override
    public boolean opens(String line) {
        return HEADING.matcher(line).lookingAt();
    }

    @Override
    public boolean isLandmark(String line) {
        return CHILDREN.matcher(line).lookingAt();
    }

    @Override
    public void read(List<Stanza> stanzas, Inventory inventory) {
        for (Stanza stanza : stanzas) {
            Iterator<TranscriptLine> lines = stanza.lines().iterator();
            TranscriptLine entry = new TranscriptLine(logicalLine(lines, stanza, inventory), stanza.place());
            try {
                pairsOf(entry.text())
                        .ifPresentOrElse(
                                pairs -> inventory.add(switchOf(pairs, entry.place())),
                                () -> entry.reportUnread(inventory));
            } catch (BadInputException e) {
                throw e.at(entry.place());
            }
            lines.forEachRemaining(line -> {
                if (!line.text().startsWith("#")) {
                    line.reportUnread(inventory);
                }
            });
        }
    }

    /** A backslash at the end of a line joins the next one to it. */
    private static String logicalLine(Iterator<TranscriptLine> lines, Stanza stanza, Inventory inventory) {
        StringBuilder joined = new StringBuilder();
        while (lines.hasNext()) {
            String text = lines.next().text();
            String code =
                    text.contains("#") ? text.substring(0, text.indexOf('#')).strip() : text;
            boolean continues = code.endsWith("\\");
            joined.append(PAIR.matcher(code).lookingAt() ? " " : "")
                    .append(code, 0, code.length() - (continues ? 1 : 0));
            if (!continues) {
                return joined.toString().strip();
            }
        }
        inventory.cutShort(stanza.end(), "the line after this backslash");
        return joined.toString().strip();
    }

    /** Empty if any part of the line is not a known key with its value. */
    private static Optional<Map<String, String>> pairsOf(String text) {
        Map<String, String> pairs = new HashMap<>();
        Matcher pair = PAIR.matcher(text);
        for (int start = 0; start < text.length(); start = pair.end()) {
            if (!pair.region(start, text.length()).lookingAt()) {
                return Optional.empty();
            }
            pairs.put(pair.group(1).toLowerCase(Locale.ROOT), pair.group(2) == null ? pair.group(3) : pair.group(2));
        }
        if (pairs.containsKey("blockname")) {
            throw new BadInputException(
                    "this is a block topology, which says nothing of switches or cables",
                    "import a tree topology, or the output of ibnetdiscover");
        }
        boolean sound = KEYS.containsAll(pairs.keySet()) && HostList.isName(pairs.getOrDefault("switchname", ""));
        return sound ? Optional.of(pairs) : Optional.empty();
    }

    /** scontrol lists the nodes below an upper switch as well, though they are not cabled to it. */
    private static SlurmSwitch switchOf(Map<String, String> pairs, Place place) {
        List<String> children = namesOf(pairs.getOrDefault("switches", ""));
        boolean inherited = pairs.containsKey("level") && !children.isEmpty();
        return new SlurmSwitch(
                requireNonNull(pairs.get("switchname")),
                inherited ? List.of() : namesOf(pairs.getOrDefault("nodes", "")),
                children,
                pairs.containsKey("linkspeed"),
                place);
    }

    private static List<String> namesOf(String list) {
        return list.isEmpty() || list.equals("(null)") ? List.of() : HostList.expand(list);
    }
}
