package org.btlsim.scenarios.inventory;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.scenarios.importing.Inventory;
import org.btlsim.scenarios.importing.NetInterface;
import org.btlsim.scenarios.importing.NetInterface.Inet;
import org.btlsim.scenarios.importing.NetInterface.Status;

/** {@code ip -o addr}, with a line per address, and {@code ip -br addr} and {@code ip -br link}, with one per interface. */
final class IpOneLine implements ToolReader {
    private static final Pattern ADDRESS = Pattern.compile("(\\d{1,9}): ++" + IpLink.NAME + " ++(inet6? .*)");
    private static final Pattern BRIEF = Pattern.compile(IpLink.NAME
            + " ++(UP|DOWN|UNKNOWN|LOWERLAYERDOWN|DORMANT|NOTPRESENT)"
            + "(?:| ++([\\p{XDigit}.:]++(?:/| peer ).*)| ++(?:([\\p{XDigit}.:]++) ++)?<([^>]*+)>)");

    @Override
    public boolean opens(String line) {
        return ADDRESS.matcher(line).matches() || BRIEF.matcher(line).matches();
    }

    /** "echo UP" in a script looks like a brief line too, but ip pads the name to a column. */
    @Override
    public boolean owns(Stanza stanza) {
        return stanza.heading().text().contains("  ") || stanza.heading().text().contains("/");
    }

    @Override
    public void read(List<Stanza> stanzas, Inventory inventory) {
        record Owner(String host, String name) {}
        Map<Owner, List<TranscriptLine>> byInterface = new LinkedHashMap<>();
        for (Stanza stanza : stanzas) {
            Matcher line = ADDRESS.matcher(stanza.heading().text());
            if (line.matches()) {
                Owner owner = new Owner(stanza.host(), line.group(2));
                byInterface.computeIfAbsent(owner, key -> new ArrayList<>()).add(stanza.heading());
            } else {
                inventory.host(stanza.host()).add(ofBrief(stanza.heading()));
            }
        }
        byInterface.forEach((key, lines) -> inventory.host(key.host()).add(ofAddresses(lines)));
    }

    private static NetInterface ofAddresses(List<TranscriptLine> lines) {
        Matcher first = lines.get(0).parts(ADDRESS);
        List<Inet> addresses =
                lines.stream().flatMap(line -> IpLink.addressOf(line).stream()).toList();
        return new NetInterface(
                first.group(2),
                Integer.parseInt(first.group(1)),
                Status.UNKNOWN,
                addresses,
                lines.get(0).place());
    }

    /** The line has either flags and a hardware address, or IP addresses. */
    private static NetInterface ofBrief(TranscriptLine line) {
        Matcher brief = line.parts(BRIEF);
        String mac = brief.group(5);
        Status status = Status.ofCarrier(IpLink.hasCarrier(brief.group(3)));
        List<Inet> addresses = null;
        if (brief.group(6) != null) {
            String linkType = mac != null && mac.split(":", 0).length == 20 ? "infiniband" : "";
            status = IpLink.statusOf(List.of(brief.group(6).split(",", 0)), brief.group(3), linkType, null);
        } else {
            String words = Objects.requireNonNullElse(brief.group(4), "").replaceAll(" peer [\\d.]++", "");
            addresses = Words.of(words).stream()
                    .flatMap(word -> IpLink.inet(word, line.place()).stream())
                    .toList();
        }
        String name = brief.group(1);
        String parent = brief.group(2);
        return new NetInterface(
                name, NetInterface.NO_INDEX, status, addresses, null, mac, null, parent, null, line.place());
    }
}
