package org.btlsim.scenarios.inventory;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.btlsim.scenarios.importing.HostInventory;
import org.btlsim.scenarios.importing.Inventory;
import org.btlsim.scenarios.importing.PciFunction;
import org.btlsim.scenarios.importing.VerbsPort;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.text.Groups;

/** Files of sysfs as {@code grep .} prints them, each behind its path: an adapter's ports, link and node, and distances. */
final class SysfsLines implements ToolReader {
    private static final Pattern OF_DEVICE =
            Pattern.compile("/sys/(?:class/(?:infiniband|net)/([^/ ]++)/device|(?:bus/pci/devices|devices/pci[^ ]*)/("
                    + PciFunction.ADDRESS + "))/(numa_node|uevent|(?:current|max)_link_(?:speed|width)): *+(.*)");
    private static final Pattern OF_PORT = Pattern.compile(
            "/sys/class/infiniband/([^/ ]{1,64}+)/ports/(\\d{1,3})/(state|rate|link_layer|gids/0|gid_attrs/ndevs/0): *+(.*)");
    private static final Pattern OF_NODE = Pattern.compile("/sys/devices/system/node/node(\\d{1,4})/distance: *+(.*)");

    private record PortName(String device, int number) {
        String path(String file) {
            return device + "/" + number + "/" + file;
        }
    }

    @Override
    public boolean opens(String line) {
        return line.startsWith("/sys/")
                && (OF_DEVICE.matcher(line).matches()
                        || OF_PORT.matcher(line).matches()
                        || OF_NODE.matcher(line).matches());
    }

    @Override
    public void read(List<Stanza> stanzas, Inventory inventory) {
        Groups.of(stanzas, Stanza::host)
                .forEach((host, own) -> read(own.stream().map(Stanza::heading).toList(), inventory.host(host)));
    }

    private static void read(List<TranscriptLine> lines, HostInventory host) {
        Map<String, Place> devices = new LinkedHashMap<>();
        Map<String, String> files = new HashMap<>();
        Map<Integer, String> distances = new HashMap<>();
        Map<PortName, Place> ports = new LinkedHashMap<>();
        for (TranscriptLine line : lines) {
            line.match(OF_PORT).ifPresent(file -> {
                PortName port = new PortName(file.group(1), Integer.parseInt(file.group(2)));
                ports.putIfAbsent(port, line.place());
                files.put(port.path(file.group(3)), file.group(4));
            });
            line.match(OF_NODE).ifPresent(row -> distances.put(Integer.parseInt(row.group(1)), row.group(2)));
            line.match(OF_DEVICE).ifPresent(file -> {
                String device = file.group(file.group(1) == null ? 2 : 1);
                devices.putIfAbsent(device, line.place());
                if (!file.group(3).equals("uevent") || file.group(4).startsWith("PCI_SLOT_NAME")) {
                    files.put(device + "/" + file.group(3), file.group(4));
                }
            });
        }
        devices.forEach((device, place) ->
                SysfsDevice.add(device, name -> files.getOrDefault(device + "/" + name, ""), place, host));
        ports.forEach((port, place) -> host.add(SysfsDevice.port(
                new VerbsPort.Adapter(port.device(), null, null, null),
                port.number(),
                name -> files.getOrDefault(port.path(name), ""),
                false,
                place)));
        SysfsDevice.addDistances(distances, host);
    }
}
