package org.btlsim.scenarios.inventory;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.scenarios.importing.FabricDump;
import org.btlsim.scenarios.importing.FabricDump.Cable;
import org.btlsim.scenarios.importing.FabricDump.End;
import org.btlsim.scenarios.importing.FabricDump.Kind;
import org.btlsim.scenarios.importing.FabricDump.Node;
import org.btlsim.scenarios.importing.Inventory;
import org.btlsim.simulator.inventory.Port;
import org.btlsim.simulator.units.Link;

/** {@code ibnetdiscover -p}, with a line for each port. */
final class IbnetdiscoverPorts implements ToolReader {
    private static final String END = "(SW|CA|RT) ++\\d{1,5} ++(\\d{1,3}) ++0x(\\p{XDigit}{16})";
    private static final Pattern NO_LID = Pattern.compile("(?:SW|CA) ++(?:0|65535) ++\\d++ ++0x");
    private static final Pattern PORT = Pattern.compile(END + ".*");
    private static final Pattern UNCABLED = Pattern.compile(END + "[^'-]*+'.*'");
    private static final Pattern CABLE = Pattern.compile(END + " ++(?:(\\d{1,2})x|\\?++) ++(?:" + VerbsText.LANE
            + "|\\?++) ++- ++" + END + " ++\\( '(.{0,200}?)' - '(.*)' \\)");

    @Override
    public boolean opens(String line) {
        return PORT.matcher(line).matches();
    }

    @Override
    public void read(List<Stanza> stanzas, Inventory inventory) {
        List<Cable> cables = new ArrayList<>();
        for (Stanza stanza : stanzas) {
            Matcher parts = CABLE.matcher(stanza.heading().text());
            if (parts.matches()) {
                Link link = VerbsText.link(parts.group(4), parts.group(5));
                String state = NO_LID.matcher(stanza.heading().text()).find() ? Port.INITIALIZING : Port.ACTIVE;
                cables.add(new Cable(endOf(parts, 1, 9), endOf(parts, 6, 10), link, state, null, stanza.place()));
            } else if (stanza.heading().match(UNCABLED).isEmpty()) {
                stanza.heading().reportUnread(inventory);
            }
        }
        inventory.add(new FabricDump(List.of(), cables, false));
    }

    private static End endOf(Matcher parts, int firstGroup, int descriptionGroup) {
        Kind kind = Kind.named(parts.group(firstGroup));
        String id = VerbsText.nodeId(parts.group(firstGroup + 2));
        return new End(
                new Node(kind, id, parts.group(descriptionGroup).strip(), id),
                Integer.parseInt(parts.group(firstGroup + 1)));
    }
}
