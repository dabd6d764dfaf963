package org.btlsim.scenarios.inventory;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.scenarios.importing.Inventory;
import org.btlsim.scenarios.importing.NetInterface;
import org.btlsim.scenarios.importing.NetInterface.Inet;
import org.btlsim.scenarios.importing.NetInterface.Status;
import org.btlsim.simulator.scenario.Address;
import org.btlsim.simulator.text.Groups;

/** {@code ifconfig} of net-tools 2, and the older form of net-tools 1.60 and BusyBox. An alias has its own stanza. */
final class Ifconfig implements ToolReader {
    private static final Pattern HEADING =
            Pattern.compile("([^\\s:/]{1,64}+)(:[^\\s:]++)?(?:: ++flags=\\p{XDigit}++<([^>]*+)>| ++Link encap:).*");
    private static final Pattern OLD_FLAGS = Pattern.compile("^([A-Z\\[\\] ]*?)MTU:\\d");
    private static final Pattern MTU = Pattern.compile("(?:mtu |MTU:)(\\d++)");
    private static final Pattern HARDWARE = Pattern.compile("(?:^ether|^infiniband|HWaddr) ++([\\p{XDigit}:]++)");
    private static final Pattern INET =
            Pattern.compile("inet (?:addr:)?([\\d.]++) .*?(?:netmask |Mask:)(?:0x(\\p{XDigit}{8})|([\\d.]++)).*");

    @Override
    public boolean opens(String line) {
        return HEADING.matcher(line).matches();
    }

    @Override
    public boolean isLandmark(String line) {
        return line.startsWith("ether ") && line.contains("txqueuelen");
    }

    @Override
    public void read(List<Stanza> stanzas, Inventory inventory) {
        record Owner(String host, String name) {}
        Map<Owner, List<Stanza>> byInterface = Groups.of(
                stanzas,
                stanza ->
                        new Owner(stanza.host(), stanza.heading().parts(HEADING).group(1)));
        byInterface.forEach((owner, own) ->
                inventory.host(owner.host()).add(interfaceOf(owner.name(), own.get(0), addressesOf(own, inventory))));
    }

    private static NetInterface interfaceOf(String name, Stanza stanza, List<Inet> addresses) {
        String parent = name.matches(".+\\.\\p{XDigit}{1,4}") ? name.substring(0, name.lastIndexOf('.')) : null;
        return new NetInterface(
                name,
                NetInterface.NO_INDEX,
                statusOf(name, stanza),
                addresses,
                IpLink.mtu(stanza.find(MTU).orElse("")),
                stanza.find(HARDWARE).map(mac -> mac.toLowerCase(Locale.ROOT)).orElse(null),
                null,
                parent,
                null,
                stanza.place());
    }

    private static Status statusOf(String name, Stanza stanza) {
        String written = stanza.heading().parts(HEADING).group(3);
        if (written == null) {
            written = stanza.find(OLD_FLAGS).orElse(null);
        }
        if (written == null) {
            return Status.UNKNOWN;
        }
        List<String> flags = List.of(written.split("[, ]", 0));
        boolean isInfiniBand = stanza.lines()
                        .anyMatch(line -> line.text().startsWith("infiniband ")
                                || line.text().contains("encap:InfiniBand"))
                || name.matches("ib[Ppso]?\\d.*");
        // RUNNING stands for the carrier.
        return IpLink.statusOf(
                flags, flags.contains("RUNNING") ? "UP" : "DOWN", isInfiniBand ? "infiniband" : "", null);
    }

    private static List<Inet> addressesOf(List<Stanza> stanzas, Inventory inventory) {
        Map<Address, Inet> addresses = new LinkedHashMap<>();
        stanzas.stream()
                .flatMap(Stanza::lines)
                .filter(line -> line.text().startsWith("inet "))
                .forEach(line -> line.match(INET)
                        .flatMap(inet -> IpLink.inet(inet.group(1) + "/" + prefixLength(inet), line.place()))
                        .ifPresentOrElse(
                                inet -> addresses.putIfAbsent(inet.address(), inet),
                                () -> line.reportUnread(inventory)));
        return List.copyOf(addresses.values());
    }

    /** -1 for what is no netmask. */
    private static int prefixLength(Matcher inet) {
        int mask = inet.group(2) == null
                ? Address.tryParse(inet.group(3) + "/32").map(Address::bits).orElse(1)
                : Integer.parseUnsignedInt(inet.group(2), 16);
        return Integer.numberOfLeadingZeros(~mask) == Integer.bitCount(mask) ? Integer.bitCount(mask) : -1;
    }
}
