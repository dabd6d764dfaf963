package org.btlsim.scenarios.importing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.btlsim.scenarios.importing.NetInterface.Status;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.units.Size;
import org.jspecify.annotations.Nullable;

/** What the tools say about one host. A port may be described by several of them. */
public final class HostInventory {
    private static final int FARTHEST = 255;

    private final String name;
    private final List<NetInterface> interfaces = new ArrayList<>();
    private final List<LinkSettings> linkSettings = new ArrayList<>();
    private final List<VerbsPort> verbsPorts = new ArrayList<>();
    private final List<VerbsPort> hints = new ArrayList<>();
    private final Map<String, PciFunction> pciFunctions = new LinkedHashMap<>();
    private final Map<String, String> pciAddresses = new HashMap<>();
    private final Map<Integer, Map<Integer, Integer>> numaDistances = new HashMap<>();
    private @Nullable Size ram;

    HostInventory(String name) {
        this.name = name;
    }

    public void add(NetInterface netInterface) {
        interfaces.add(netInterface);
    }

    public void add(LinkSettings settings) {
        linkSettings.add(settings);
    }

    public void add(VerbsPort port) {
        verbsPorts.add(port);
    }

    /** Adds what was inferred of a port rather than printed, which counts only where no other tool says it. */
    public void addHint(VerbsPort port) {
        hints.add(port);
    }

    public void add(PciFunction function) {
        pciFunctions.merge(function.address(), function, PciFunction::joinedWith);
    }

    /** Says which PCI function an interface or a verbs device belongs to. */
    public void setPciAddress(String device, String address) {
        pciAddresses.put(device, PciFunction.withDomain(address));
    }

    /** Takes one row of the kernel's table of distances. One that cannot be a distance is left out. */
    public void setNumaDistances(int from, List<Integer> nodes, List<Integer> distances) {
        for (int at = 0; at < Math.min(nodes.size(), distances.size()); at++) {
            if (distances.get(at) >= Rail.LOCAL && distances.get(at) <= FARTHEST) {
                numaDistances.computeIfAbsent(from, node -> new HashMap<>()).put(nodes.get(at), distances.get(at));
            }
        }
    }

    public void setRam(Size size) {
        ram = size;
    }

    String name() {
        return name;
    }

    @Nullable
    Size ram() {
        return ram;
    }

    Map<String, PciFunction> pciFunctions() {
        return pciFunctions;
    }

    @Nullable
    String pciAddressOf(String device) {
        return pciAddresses.get(device);
    }

    @Nullable
    Integer numaDistance(int from, int to) {
        return numaDistances.getOrDefault(from, Map.of()).get(to);
    }

    /** Whether the table of distances, if there is one, lacks this node. */
    boolean lacksNumaNode(int node) {
        return !numaDistances.isEmpty() && !numaDistances.containsKey(node);
    }

    boolean isEmpty() {
        return interfaces.isEmpty()
                && linkSettings.isEmpty()
                && verbsPorts.isEmpty()
                && hints.isEmpty()
                && pciFunctions.isEmpty()
                && numaDistances.isEmpty();
    }

    HostInventory joinedWith(HostInventory other) {
        HostInventory both = new HostInventory(name.isEmpty() ? other.name : name);
        for (HostInventory part : List.of(this, other)) {
            both.interfaces.addAll(part.interfaces);
            both.linkSettings.addAll(part.linkSettings);
            both.verbsPorts.addAll(part.verbsPorts);
            both.hints.addAll(part.hints);
            part.pciFunctions.values().forEach(both::add);
            both.pciAddresses.putAll(part.pciAddresses);
            both.numaDistances.putAll(part.numaDistances);
        }
        both.ram = ram == null ? other.ram : ram;
        return both;
    }

    /** By name, in kernel order; those that only ethtool names come last. */
    Map<String, NetInterface> interfaces() {
        List<NetInterface> all = new ArrayList<>(interfaces);
        for (LinkSettings settings : linkSettings) {
            Status status = Status.ofCarrier(settings.linkDetected());
            all.add(new NetInterface(settings.name(), NetInterface.NO_INDEX, status, null, settings.place()));
        }
        all.sort(Comparator.comparingInt(NetInterface::index));
        Map<String, NetInterface> merged = new LinkedHashMap<>();
        all.forEach(next -> merged.merge(next.name(), next, NetInterface::joinedWith));
        return merged;
    }

    Map<String, LinkSettings> linkSettings() {
        Map<String, LinkSettings> merged = new HashMap<>();
        linkSettings.forEach(next -> merged.merge(next.name(), next, LinkSettings::joinedWith));
        return merged;
    }

    List<VerbsPort> verbsPorts() {
        Map<String, VerbsPort> merged = new LinkedHashMap<>();
        verbsPorts.forEach(next -> merged.merge(next.name(), next, VerbsPort::joinedWith));
        Map<String, VerbsPort> hinted = new LinkedHashMap<>();
        // An interface can be down while its port is active, so of two hints the active one is right.
        hints.forEach(next -> hinted.merge(
                next.name(),
                next,
                (first, second) -> first.isActive() ? first.filledFrom(second) : second.filledFrom(first)));
        hinted.values().forEach(hint -> merged.merge(hint.name(), hint, VerbsPort::filledFrom));
        return List.copyOf(merged.values());
    }
}
