package org.btlsim.scenarios.inventory;

import java.io.IOException;
import java.io.InputStream;
import java.net.InterfaceAddress;
import java.net.NetworkInterface;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.btlsim.scenarios.importing.HostInventory;
import org.btlsim.scenarios.importing.Inventory;
import org.btlsim.scenarios.importing.LinkSettings;
import org.btlsim.scenarios.importing.NetInterface;
import org.btlsim.scenarios.importing.NetInterface.Inet;
import org.btlsim.scenarios.importing.VerbsPort;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.units.Size;
import org.jspecify.annotations.Nullable;

/** Reads a Linux host's ports from sysfs. */
public final class Sysfs {
    private static final Path LIVE = Path.of("/sys");
    private static final int UP_FLAG = 1;
    private static final Map<String, String> KIND_BY_HARDWARE_TYPE =
            Map.of("32", NetInterface.IPOIB, "772", NetInterface.LOOPBACK);
    private static final Pattern DEVICE_TYPE = Pattern.compile("(?m)^DEVTYPE=(\\w++)");
    private static final Pattern MEMORY = Pattern.compile("MemTotal: ++(\\d{1,12}) kB");
    /** An attribute is at most a page long. */
    private static final int LONGEST_ATTRIBUTE = 4096;

    private final Path root;
    private final HostInventory host;

    private Sysfs(Path root, HostInventory host) {
        this.root = root;
        this.host = host;
    }

    /** Reads {@code /sys}, or a folder laid out like it. Addresses are not in sysfs, so only the former has them. */
    public static Inventory read(Path root) {
        if (!Files.isDirectory(root.resolve("class/net")) && !Files.isDirectory(root.resolve("class/infiniband"))) {
            throw new BadInputException(
                    Place.of(root.toString()),
                    "there is neither class/net nor class/infiniband here",
                    "name a folder laid out like Linux's /sys, or import the output of ip addr and ibstat");
        }
        Inventory inventory = new Inventory(List.of(root.toString()));
        Sysfs sysfs = new Sysfs(root, inventory.host(""));
        folders(root.resolve("class/net")).forEach(sysfs::addInterface);
        folders(root.resolve("class/infiniband")).forEach(sysfs::addAdapter);
        sysfs.addRam();
        sysfs.addDistances();
        return inventory;
    }

    private void addInterface(Path folder) {
        String name = nameOf(folder);
        Place place = Place.of(folder.toString());
        String flags = attribute(folder, "flags");
        boolean carrier = IpLink.hasCarrier(attribute(folder, "operstate"));
        String mode = Words.of(attribute(folder, "bonding/mode")).get(0);
        Boolean enabled = flags.matches("0x\\p{XDigit}{1,8}") ? (Long.decode(flags) & UP_FLAG) != 0 : null;
        host.add(new NetInterface(
                name,
                Words.number(attribute(folder, "ifindex")).orElse(NetInterface.NO_INDEX),
                new NetInterface.Status(kindOf(folder), enabled, carrier),
                root.normalize().equals(LIVE) ? liveAddresses(name, place) : null,
                IpLink.mtu(attribute(folder, "mtu")),
                attribute(folder, "address"),
                masterOf(folder),
                parentOf(folder),
                mode.isEmpty() ? null : mode,
                place));
        addPciFunction(folder);
        boolean half = attribute(folder, "duplex").equals("half");
        host.add(new LinkSettings(name, Ethtool.speedOf(attribute(folder, "speed")), null, half, carrier, place));
    }

    private static @Nullable String kindOf(Path folder) {
        if (Files.isDirectory(folder.resolve("bonding"))) {
            return NetInterface.BOND;
        }
        Matcher type = DEVICE_TYPE.matcher(attribute(folder, "uevent"));
        return type.find() ? type.group(1) : KIND_BY_HARDWARE_TYPE.get(attribute(folder, "type"));
    }

    private static @Nullable String masterOf(Path folder) {
        try {
            return nameOf(Files.readSymbolicLink(folder.resolve("master")));
        } catch (IOException notAMember) {
            return null;
        }
    }

    /** Bonds and bridges link to their members in the same way, but are known as their masters. */
    private static @Nullable String parentOf(Path folder) {
        List<String> lower = folders(folder).stream()
                .map(Sysfs::nameOf)
                .filter(name -> name.startsWith("lower_"))
                .map(name -> name.substring("lower_".length()))
                .toList();
        String ofPartition = attribute(folder, "parent");
        if (!ofPartition.isEmpty()) {
            return ofPartition;
        }
        return lower.size() == 1 && !Files.isDirectory(folder.resolve("bridge")) ? lower.get(0) : null;
    }

    private static @Nullable List<Inet> liveAddresses(String name, Place place) {
        try {
            NetworkInterface live = NetworkInterface.getByName(name);
            List<Inet> addresses = new ArrayList<>();
            // Java lists them newest first, and the oldest is the primary.
            for (InterfaceAddress each : live == null ? List.<InterfaceAddress>of() : live.getInterfaceAddresses()) {
                IpLink.inet(each.getAddress().getHostAddress() + "/" + each.getNetworkPrefixLength(), place)
                        .ifPresent(address -> addresses.add(0, address));
            }
            return addresses;
        } catch (IOException unavailable) {
            return null;
        }
    }

    private void addAdapter(Path folder) {
        String model = attribute(folder, "hca_type");
        VerbsPort.Adapter adapter = new VerbsPort.Adapter(
                nameOf(folder),
                model.isEmpty() ? null : model,
                VerbsText.guid(attribute(folder, "sys_image_guid")),
                null);
        addPciFunction(folder);
        boolean iwarp = attribute(folder, "node_type").contains("RNIC");
        for (Path port : folders(folder.resolve("ports"))) {
            Words.number(nameOf(port))
                    .ifPresent(number -> host.add(SysfsDevice.port(
                            adapter, number, name -> ofPort(port, name), iwarp, Place.of(port.toString()))));
        }
    }

    /** Kernels from before RoCE have no file for the link layer. */
    private static String ofPort(Path port, String name) {
        String text = attribute(port, name);
        return text.isEmpty() && name.equals("link_layer") ? "IB" : text;
    }

    private void addPciFunction(Path folder) {
        Path device = folder.resolve("device");
        SysfsDevice.add(nameOf(folder), name -> attribute(device, name), Place.of(device.toString()), host);
    }

    private void addDistances() {
        Map<Integer, String> rows = new HashMap<>();
        for (Path node : folders(root.resolve("devices/system/node"))) {
            Words.number(nameOf(node).replace("node", ""))
                    .ifPresent(number -> rows.put(number, attribute(node, "distance")));
        }
        SysfsDevice.addDistances(rows, host);
    }

    private void addRam() {
        long kibibytes = folders(root.resolve("devices/system/node")).stream()
                .flatMap(node ->
                        MEMORY.matcher(attribute(node, "meminfo")).results().limit(1))
                .mapToLong(total -> Long.parseLong(total.group(1)))
                .sum();
        if (kibibytes > 0) {
            host.setRam(Size.ofKiB(kibibytes));
        }
    }

    /** Empty if it cannot be read: the kernel refuses many attributes of a port that is down. */
    private static String attribute(Path folder, String name) {
        Path file = folder.resolve(name);
        try (InputStream in = Files.isRegularFile(file) ? Files.newInputStream(file) : InputStream.nullInputStream()) {
            return new String(in.readNBytes(LONGEST_ATTRIBUTE), StandardCharsets.UTF_8).strip();
        } catch (IOException refused) {
            return "";
        }
    }

    private static List<Path> folders(Path parent) {
        if (!Files.isDirectory(parent)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(parent)) {
            return entries.filter(Files::isDirectory).sorted().toList();
        } catch (IOException e) {
            throw new BadInputException(
                    Place.of(parent.toString()), "the folder cannot be listed", "check its permissions");
        }
    }

    private static String nameOf(Path path) {
        return String.valueOf(path.getFileName());
    }
}
