package org.btlsim.scenarios.inventory;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.btlsim.scenarios.importing.HostInventory;
import org.btlsim.scenarios.importing.Inventory;
import org.btlsim.scenarios.importing.LinkSettings;
import org.btlsim.scenarios.importing.NetInterface;
import org.btlsim.scenarios.importing.NetInterface.Inet;
import org.btlsim.scenarios.importing.PciFunction;

/** {@code ip -j addr} and {@code ip -j link}, on one line or pretty, and {@code ethtool --json}. */
final class IpJson implements ToolReader {
    @Override
    public boolean opens(String line) {
        return line.startsWith("[")
                && (line.length() == 1 || line.substring(1).stripLeading().startsWith("{"));
    }

    @Override
    public boolean owns(Stanza stanza) {
        return stanza.lines().anyMatch(line -> line.text().contains("\"ifname\""));
    }

    @Override
    public void read(List<Stanza> stanzas, Inventory inventory) {
        for (Stanza stanza : stanzas) {
            HostInventory host = inventory.host(stanza.host());
            boolean whole = FlatObject.readList(stanza.lines().toList(), object -> add(object, host));
            if (!whole) {
                inventory.cutShort(stanza.end(), "a valid end to this JSON");
            }
        }
    }

    private static void add(FlatObject object, HostInventory host) {
        String name = object.textOrEmpty("ifname").strip();
        // A filter such as -4 leaves empty objects behind.
        if (name.isEmpty()) {
            return;
        }
        if (object.has("link-detected") || object.has("speed")) {
            host.add(settingsOf(name, object));
        } else {
            host.add(interfaceOf(name, object));
            if (object.textOrEmpty("parentdev").matches(PciFunction.ADDRESS)) {
                host.setPciAddress(name, object.textOrEmpty("parentdev"));
            }
        }
    }

    private static LinkSettings settingsOf(String name, FlatObject object) {
        return new LinkSettings(
                name,
                Ethtool.speedOf(object.textOrEmpty("speed")),
                Ethtool.fastestOf(object.all("advertised-link-modes").stream()),
                object.textOrEmpty("duplex").equals("Half"),
                !object.textOrEmpty("link-detected").equals("false"),
                object.place());
    }

    private static NetInterface interfaceOf(String name, FlatObject object) {
        String kind = object.text("linkinfo.info_kind");
        String state = object.textOrEmpty("operstate");
        return new NetInterface(
                name,
                Words.number(object.textOrEmpty("ifindex")).orElse(NetInterface.NO_INDEX),
                object.has("flags")
                        ? IpLink.statusOf(object.all("flags"), state, object.textOrEmpty("link_type"), kind)
                        : NetInterface.Status.ofCarrier(IpLink.hasCarrier(state)),
                object.has("addr_info") ? addressesOf(object) : null,
                IpLink.mtu(object.textOrEmpty("mtu")),
                object.text(object.has("permaddr") ? "permaddr" : "address"),
                object.text("master"),
                object.text("link"),
                NetInterface.BOND.equals(kind) ? object.text("linkinfo.info_data.mode") : null,
                object.place());
    }

    private static List<Inet> addressesOf(FlatObject object) {
        List<String> locals = object.all("addr_info.local");
        List<String> prefixes = object.all("addr_info.prefixlen");
        return IntStream.range(0, Math.min(locals.size(), prefixes.size()))
                .mapToObj(i -> IpLink.inet(locals.get(i) + "/" + prefixes.get(i), object.place()))
                .flatMap(Optional::stream)
                .toList();
    }
}
