package org.btlsim.simulator.fabric.topology;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.scenario.Address;
import org.btlsim.simulator.scenario.Benchmark;
import org.btlsim.simulator.scenario.Host;
import org.btlsim.simulator.scenario.HostGroup;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.units.Link;
import org.btlsim.simulator.units.Time;
import org.jspecify.annotations.Nullable;

/** Consecutive hosts with the same rails, settings and switches: a group of the scenario, or what a failure left of it. */
public final class Rack {
    private final HostGroup group;
    private final int firstHost;
    private final int[] switchOfRail;
    private final List<Address> namedNetworks;
    private final Networks networks;
    private final String layout;
    private final String shape;
    private final String kind;

    /** The named networks are those in the scenario's settings. */
    Rack(HostGroup group, int firstHost, Switches switches, List<Address> namedNetworks) {
        this.group = group;
        this.firstHost = firstHost;
        this.switchOfRail = new int[group.rails().size()];
        for (int rail = 0; rail < switchOfRail.length; rail++) {
            switchOfRail[rail] = switches.numberOf(group.switchOf(group.rails().get(rail)));
        }
        this.namedNetworks = namedNetworks;
        this.networks = new Networks(group.rails());
        this.layout = layoutOf(group) + networks.traits(namedNetworks);
        this.shape = layout + ratesOf(group);
        this.kind = shape + networks.numbers();
    }

    /** Text, because linking the records' own equals and hashCode would be a large part of a short run. */
    private static String layoutOf(HostGroup group) {
        List<@Nullable Object> parts = new ArrayList<>();
        for (Rail rail : group.rails()) {
            Time latency = rail.latency();
            Collections.addAll(
                    parts,
                    rail.name(),
                    rail.btl(),
                    rail.mtu(),
                    rail.layer(),
                    rail.subnet(),
                    rail.wire(),
                    rail.adapter(),
                    rail.bus(),
                    rail.device());
            Collections.addAll(
                    parts,
                    rail.hardwareOnly(),
                    rail.numaDistance(),
                    rail.members(),
                    rail.role(),
                    rail.address() != null);
            parts.add(latency == null ? null : latency.seconds());
        }
        for (Setting setting : group.settings()) {
            Collections.addAll(parts, setting.name(), setting.text(), setting.layer());
        }
        // RAM matters only to the memory budget.
        Collections.addAll(parts, group.memory().processes(), group.memory().driver());
        return parts.toString();
    }

    private static String ratesOf(HostGroup group) {
        List<@Nullable Object> parts = new ArrayList<>();
        for (Rail rail : group.rails()) {
            Benchmark measured = rail.measured();
            Collections.addAll(
                    parts, exact(rail.link()), exact(rail.reported()), measured == null ? null : measured.place());
        }
        return parts.toString();
    }

    private static @Nullable String exact(@Nullable Link link) {
        return link == null ? null : (long) link.rate().bitsPerSecond() + " " + link.width();
    }

    /** The hosts from one index up to another, with the rails that pass the test. */
    Rack part(int from, int to, IntPredicate keepsRail, Switches switches) {
        HostGroup hosts = group.part(from, to);
        List<Rail> kept = IntStream.range(0, rails().size())
                .filter(keepsRail)
                .mapToObj(hosts.rails()::get)
                .toList();
        return new Rack(hosts.withRails(kept), firstHost + from, switches, namedNetworks);
    }

    public HostGroup group() {
        return group;
    }

    public List<String> names() {
        return group.names();
    }

    public List<Rail> rails() {
        return group.rails();
    }

    public int size() {
        return group.names().size();
    }

    /** The number of its first host in the scenario's order. */
    public int firstHost() {
        return firstHost;
    }

    /** The host that stands for it as a sender. */
    public Host first() {
        return group.host(0);
    }

    /** The host that stands for it as a receiver: another one, unless the rack has only one. */
    public Host last() {
        return group.host(size() - 1);
    }

    /** Which of its addresses and the other's lie in one network. */
    public BitSet networksSharedWith(Rack other) {
        return networks.sharedWith(other.networks);
    }

    /** The index of one rail for each port. Rails that share a wire have one cable, and the fastest stands for it. */
    public List<Integer> ports() {
        Map<String, Integer> byWire = new LinkedHashMap<>();
        for (int index = 0; index < rails().size(); index++) {
            Rail rail = rails().get(index);
            Integer other = byWire.get(rail.wireName());
            if (other == null
                    || Cable.bytesPerSecond(rail.link())
                            > Cable.bytesPerSecond(rails().get(other).link())) {
                byWire.put(rail.wireName(), index);
            }
        }
        return List.copyOf(byWire.values());
    }

    /** The switch that the rail at that index is cabled to. */
    public int switchOf(int rail) {
        return switchOfRail[rail];
    }

    /** Equal for racks that differ only in their names, switches, RAM and host addresses. */
    public String kind() {
        return kind;
    }

    /** The same, but whichever networks their addresses lie in. */
    String shape() {
        return shape;
    }

    /** The same, and whatever the rates of their links. */
    String layout() {
        return layout;
    }

    public static int hostCount(Collection<Rack> racks) {
        return racks.stream().mapToInt(Rack::size).sum();
    }

    /** The names of all of their hosts, in the scenario's order. */
    public static List<String> namesOf(Collection<Rack> racks) {
        return racks.stream()
                .sorted(Comparator.comparingInt(Rack::firstHost))
                .flatMap(rack -> rack.names().stream())
                .toList();
    }
}
