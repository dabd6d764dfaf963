package org.btlsim.scenarios.importing;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.input.Place;

/** Collects what the readers find, in the order found. Nothing in it has been judged or merged yet. */
public final class Inventory {
    /** Text that a reader could not use. */
    record Unread(Place place, String line) {}

    private final List<String> sources;
    private final Map<String, HostInventory> hosts = new LinkedHashMap<>();
    private final List<FabricDump> dumps = new ArrayList<>();
    private final List<SlurmSwitch> slurmSwitches = new ArrayList<>();
    private final List<Unread> unread = new ArrayList<>();
    private final List<Finding> remarks = new ArrayList<>();
    private final Map<String, Place> ucxVersions = new LinkedHashMap<>();

    /** Starts an empty inventory of these files or folders, of which there is at least one. */
    public Inventory(List<String> sources) {
        this.sources = List.copyOf(sources);
    }

    /** The facts of one host; the name is empty if the text does not give it. */
    public HostInventory host(String name) {
        return hosts.computeIfAbsent(name, HostInventory::new);
    }

    public void add(FabricDump dump) {
        dumps.add(dump);
    }

    public void add(SlurmSwitch entry) {
        slurmSwitches.add(entry);
    }

    /** Records a line that belongs to a known format but could not be used. */
    public void unread(Place place, String line) {
        unread.add(new Unread(place, line));
    }

    /** Records that output stops early, and what is missing, as a noun phrase. */
    public void cutShort(Place place, String missing) {
        remark(PortFindings.truncated(place, missing));
    }

    /** Records something else that a reader noticed and the user should know. */
    public void remark(Finding finding) {
        remarks.add(finding);
    }

    public void addUcxVersion(String version, Place place) {
        ucxVersions.putIfAbsent(version, place);
    }

    List<Finding> remarks() {
        return remarks;
    }

    Map<String, Place> ucxVersions() {
        return ucxVersions;
    }

    List<String> sources() {
        return sources;
    }

    /** Text that names no host is taken to be about the one host that other text names. */
    List<HostInventory> hosts() {
        List<HostInventory> described =
                hosts.values().stream().filter(host -> !host.isEmpty()).toList();
        if (described.size() == 2
                && described.stream().anyMatch(host -> host.name().isEmpty())) {
            return List.of(described.get(0).joinedWith(described.get(1)));
        }
        return described;
    }

    List<FabricDump> dumps() {
        return dumps;
    }

    List<SlurmSwitch> slurmSwitches() {
        return slurmSwitches;
    }

    List<Unread> unread() {
        return unread;
    }
}
