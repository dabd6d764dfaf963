package org.btlsim.scenarios.inventory;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.scenarios.importing.FabricDump.Kind;
import org.btlsim.scenarios.importing.Inventory;
import org.btlsim.simulator.text.Spelling;
import org.jspecify.annotations.Nullable;

/** {@code iblinkinfo}: ports under a heading for each node, or with {@code -l} whole on each line. */
final class Iblinkinfo implements ToolReader {
    private static final Pattern SWITCH = Pattern.compile("Switch:? ++0x(\\p{XDigit}{16})(.*):");
    private static final Pattern OTHER = Pattern.compile("(CA|Router): (.*):");
    private static final Pattern WHOLE_LINE = Pattern.compile("0x\\p{XDigit}{16} \".*");
    private static final Pattern ROW_START = Pattern.compile("(?:0x\\p{XDigit}++ ++)?\\d++ ++\\d++\\[");

    @Override
    public boolean opens(String line) {
        return SWITCH.matcher(line).matches()
                || OTHER.matcher(line).matches()
                || WHOLE_LINE.matcher(line).matches();
    }

    @Override
    public void read(List<Stanza> stanzas, Inventory inventory) {
        LinkRows rows = new LinkRows();
        for (Stanza stanza : stanzas) {
            TranscriptLine heading = stanza.heading();
            Matcher ofSwitch = SWITCH.matcher(heading.text());
            Matcher ofOther = OTHER.matcher(heading.text());
            if (ofSwitch.matches()) {
                rows.addNode(Kind.SWITCH, rowsOf(stanza, ofSwitch.group(1), ofSwitch.group(2), inventory));
            } else if (ofOther.matches()) {
                rows.addNode(Kind.named(ofOther.group(1)), rowsOf(stanza, null, ofOther.group(2), inventory));
            } else {
                LinkRow.parse(heading, null, "").ifPresentOrElse(rows::addLoose, () -> heading.reportUnread(inventory));
            }
        }
        inventory.add(rows.toDump());
    }

    private static List<LinkRow> rowsOf(Stanza stanza, @Nullable String guid, String description, Inventory inventory) {
        List<LinkRow> rows = new ArrayList<>();
        for (TranscriptLine line : stanza.body()) {
            if (line.text().contains(LinkRow.ARROW)
                    || ROW_START.matcher(line.text()).lookingAt()) {
                LinkRow.parse(line, guid, description).ifPresentOrElse(rows::add, () -> line.reportUnread(inventory));
            }
        }
        if (rows.isEmpty()) {
            inventory.cutShort(stanza.end(), "the ports of " + Spelling.quote(description.strip()));
        }
        return rows;
    }
}
