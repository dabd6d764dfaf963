package org.btlsim.scenarios.importing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.btlsim.simulator.units.Size;
import org.jspecify.annotations.Nullable;

/** What the tools say about one host. A port may be described by several of them. */
public final class HostInventory {
    private final String name;
    private final List<NetInterface> interfaces = new ArrayList<>();
    private final List<LinkSettings> linkSettings = new ArrayList<>();
    private final List<VerbsPort> verbsPorts = new ArrayList<>();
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

    boolean isEmpty() {
        return interfaces.isEmpty() && linkSettings.isEmpty() && verbsPorts.isEmpty();
    }

    HostInventory joinedWith(HostInventory other) {
        HostInventory both = new HostInventory(name.isEmpty() ? other.name : name);
        for (HostInventory part : List.of(this, other)) {
            both.interfaces.addAll(part.interfaces);
            both.linkSettings.addAll(part.linkSettings);
            both.verbsPorts.addAll(part.verbsPorts);
        }
        both.ram = ram == null ? other.ram : ram;
        return both;
    }

    /** By name, in kernel order; those that only ethtool names come last. */
    Map<String, NetInterface> interfaces() {
        List<NetInterface> all = new ArrayList<>(interfaces);
        linkSettings.forEach(settings -> all.add(NetInterface.builder(settings.name(), settings.place())
                .carrier(settings.linkDetected())
                .build()));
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
        return List.copyOf(merged.values());
    }
}
