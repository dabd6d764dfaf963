package org.btlsim.scenarios.inventory;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.scenarios.importing.HostInventory;
import org.btlsim.scenarios.importing.Inventory;
import org.btlsim.scenarios.importing.NetInterface;
import org.btlsim.scenarios.importing.NetInterface.Inet;
import org.btlsim.scenarios.importing.NetInterface.Status;
import org.btlsim.simulator.input.Place;

/** {@code ip addr | grep inet}. Each IPv4 line ends in the name of its interface, or of an alias such as eth0:1. */
final class InetLines implements ToolReader {
    private static final Pattern START = Pattern.compile("inet (?:addr:)?\\d++\\.");
    private static final String FLAG =
            "secondary|temporary|tentative|deprecated|dadfailed|optimistic|home|nodad|dynamic"
                    + "|mngtmpaddr|noprefixroute|autojoin|stable-privacy|(?:proto|flags) \\S++";
    /** Whatever follows the name is a remark of whoever pasted the line. */
    private static final Pattern LABEL =
            Pattern.compile("inet .*? scope \\S++ (?:(?:" + FLAG + ")(?: |$))*+" + IpLink.NAME + "(?::\\S++)?(?: .*)?");

    @Override
    public boolean opens(String line) {
        return START.matcher(line).lookingAt();
    }

    @Override
    public boolean yieldsTo(ToolReader other) {
        return other instanceof IpText || other instanceof Ifconfig;
    }

    @Override
    public void read(List<Stanza> stanzas, Inventory inventory) {
        record Owner(String host, String name) {}
        Map<Owner, List<Inet>> addresses = new LinkedHashMap<>();
        for (Stanza stanza : stanzas) {
            Matcher label = LABEL.matcher(String.join(
                    " ", Words.of(stanza.heading().text()).stream().limit(30).toList()));
            Optional<Inet> address = IpLink.addressOf(stanza.heading());
            if (label.matches() && address.isPresent()) {
                addresses
                        .computeIfAbsent(new Owner(stanza.host(), label.group(1)), owner -> new ArrayList<>())
                        .add(address.get());
            } else {
                stanza.heading().reportUnread(inventory);
            }
        }
        addresses.forEach((owner, own) -> {
            Place place = own.get(0).place();
            HostInventory host = inventory.host(owner.host());
            host.add(new NetInterface(owner.name(), NetInterface.NO_INDEX, Status.UNKNOWN, own, place));
        });
    }
}
