package org.btlsim.scenarios.importing;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.btlsim.scenarios.importing.FabricDump.End;
import org.btlsim.scenarios.importing.FabricDump.Node;

/** Names hosts, rails and switches from node descriptions, which are free text and need not be unique. */
final class NodeNames {
    /** As in {@code MF0;leaf1:MSB7800/U1}, and {@code MF0;core:CS7500/L07/U1} for a chip in a chassis. */
    private static final Pattern MANAGED_SWITCH =
            Pattern.compile("MF\\d+;([^:]*):[^/]*(?:/([LS]\\d+))?(?:/U(\\d+))?.*");
    /** What firmware says until it is given a name, and what a host sets while it has none itself. */
    private static final Pattern FACTORY = Pattern.compile(
            "|(localhost|\\(none\\))([ .].*)?|MT\\d{4,5} (Connect|Infini).*|(QLogic|Intel|Voltaire|Topspin) .*|.*Mellanox Technologies"
                    + "|HCA-\\d+|(mlx\\d_|mthca|qib|hfi1_)\\d+");

    private static final int ID_DIGITS = 6;

    /** An adapter's port as its host knows it. */
    record HostPort(String host, String rail) {}

    private final Map<String, String> switchNames = new HashMap<>();
    private final Map<String, HostPort> hostPorts = new HashMap<>();
    private final Map<String, Node> firstPorts = new HashMap<>();
    private final Set<HostPort> takenPorts = new HashSet<>();
    private final Set<String> taken = new HashSet<>();
    private final SortedSet<String> unnamedHosts = new TreeSet<>();

    NodeNames(Collection<Node> switches, List<End> adapterPorts) {
        adapterPorts.stream().sorted(Comparator.comparing(End::key)).forEach(this::nameAdapterPort);
        Map<String, Long> uses =
                switches.stream().collect(Collectors.groupingBy(NodeNames::plainName, Collectors.counting()));
        for (Node node : switches) {
            String name = plainName(node);
            if (uses.getOrDefault(name, 0L) > 1
                    || FACTORY.matcher(node.description()).matches()) {
                name += "-" + node.id().substring(Math.max(0, node.id().length() - ID_DIGITS));
            }
            switchNames.put(node.id(), taken.add(name) ? name : plainName(node) + "-" + node.id());
        }
    }

    /** SHARP switches show their reduction engines as adapters. */
    static boolean isHost(Node node) {
        return node.kind() == FabricDump.Kind.ADAPTER && !node.description().endsWith("Aggregation Node");
    }

    String ofSwitch(Node node) {
        return requireNonNull(switchNames.get(node.id()));
    }

    HostPort ofAdapterPort(End end) {
        return requireNonNull(hostPorts.get(end.key()));
    }

    /** "leaf2 port 3" or "node03 mlx5_1:1". */
    String describe(End end) {
        if (end.isSwitch()) {
            return ofSwitch(end.node()) + " port " + end.port();
        }
        HostPort port = ofAdapterPort(end);
        return port.host + " " + port.rail;
    }

    /** The stand-in names of hosts whose adapters do not say where they are. */
    SortedSet<String> unnamedHosts() {
        return unnamedHosts;
    }

    private static String plainName(Node node) {
        String name = node.description();
        Matcher managed = MANAGED_SWITCH.matcher(name);
        if (managed.matches()) {
            String chip = managed.group(3) == null || managed.group(3).equals("1") ? "" : "-U" + managed.group(3);
            name = managed.group(1) + (managed.group(2) == null ? "" : "-" + managed.group(2)) + chip;
        }
        return Names.safe(name).isEmpty() || FACTORY.matcher(name).matches() ? "switch" : Names.safe(name);
    }

    /** Hosts describe an adapter as their own name and the device's: "node01 mlx5_0" or "node01 HCA-1". */
    private void nameAdapterPort(End end) {
        Node node = end.node();
        String[] words = node.description().split("\\s+", 3);
        boolean named = !FACTORY.matcher(node.description()).matches()
                && !Names.safe(words[0]).isEmpty();
        String host = named ? Names.safe(words[0]) : "host-" + cardOf(end);
        String device = named && words.length > 1 ? Names.safe(words[1]) : "";
        HostPort port =
                device.isEmpty() ? firstFreePort(host, end.port()) : new HostPort(host, device + ":" + end.port());
        if (takenPorts.contains(port)) {
            // Two hosts booted from one image give the same description.
            port = new HostPort(host + "-" + node.id(), port.rail);
            named = false;
        }
        if (!named) {
            unnamedHosts.add(port.host);
        }
        takenPorts.add(port);
        taken.add(port.host);
        hostPorts.put(end.key(), port);
    }

    /** Some dumps give only ports' GUIDs. The second port of a card has the one after that of the first. */
    private String cardOf(End end) {
        Node node = end.node();
        if (end.port() == 1) {
            firstPorts.put(node.id(), node);
        } else if (end.port() == 2
                && node.system().equals(node.id())
                && node.id().matches("\\p{XDigit}{16}")) {
            Node first = firstPorts.get(String.format(Locale.ROOT, "%016x", Long.parseUnsignedLong(node.id(), 16) - 1));
            if (first != null
                    && !firstPorts.containsKey(node.id())
                    && first.description().equals(node.description())) {
                return first.system();
            }
        }
        return node.system();
    }

    private HostPort firstFreePort(String host, int number) {
        return IntStream.iterate(0, device -> device + 1)
                .mapToObj(device -> new HostPort(host, "hca" + device + ":" + number))
                .filter(port -> !takenPorts.contains(port))
                .findFirst()
                .orElseThrow();
    }
}
