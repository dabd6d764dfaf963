package org.btlsim.simulator.fabric.structure;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.btlsim.simulator.fabric.topology.Cable;
import org.btlsim.simulator.text.Groups;
import org.btlsim.simulator.units.Link;

/** Finds cables that are slower than those beside them. */
public final class SlowCables {
    /** Rates written in different ways, such as FDR and 54.5 Gb/s, are the same rate. */
    private static final double SAME_RATE = 0.99;

    /** The cables of a rack's rail, and what others of that BTL on its switch run at. */
    public record ToHosts(RackPort port, Link link, Link usual, int slowOnSwitch, int allOnSwitch) {}

    /** A cable between switches, and what the cables beside it run at. */
    public record BetweenSwitches(Cable cable, Link link, Link usual) {}

    private SlowCables() {}

    public static List<ToHosts> toHosts(Structure structure) {

        Map<String, Link> usualByBtl = new HashMap<>();
        byBtl(structure.ports().toList()).forEach((btl, ports) -> usualByBtl.put(btl, usual(ports)));
        List<ToHosts> slow = new ArrayList<>();
        structure
                .inUse()
                .forEach(number -> byBtl(structure.portsAt(number))
                        .forEach((btl, ports) -> slow.addAll(slowAmong(ports, requireNonNull(usualByBtl.get(btl))))));
        return slow;
    }

    /** Those of known rate. Ports for management or storage are compared only with their like. */
    private static Map<String, List<RackPort>> byBtl(List<RackPort> ports) {
        return ports.stream()
                .filter(port -> port.rail().link() != null)
                .collect(Groups.by(port -> port.rail().btl() + " " + port.rail().role()));
    }

    private static List<ToHosts> slowAmong(List<RackPort> ports, Link usualInFabric) {
        int all = ports.stream().mapToInt(RackPort::count).sum();
        // The fabric's usual rate counts where the switch is seen to run at it, or has nothing to compare with.
        boolean runsAtUsual = all == 1 || ports.stream().anyMatch(port -> !isSlower(linkOf(port), usualInFabric));
        Link onSwitch = usual(ports);
        Link usual = runsAtUsual && isSlower(onSwitch, usualInFabric) ? usualInFabric : onSwitch;
        List<RackPort> slow = ports.stream()
                .filter(port -> isSlower(linkOf(port), usual) && !isSecondaryNetwork(port, ports))
                .toList();
        int count = slow.stream().mapToInt(RackPort::count).sum();
        return slow.stream()
                .map(port -> new ToHosts(port, linkOf(port), usual, count, all))
                .toList();
    }

    /** Whether several hosts have this rail and none has it faster, as with a management port. */
    private static boolean isSecondaryNetwork(RackPort port, List<RackPort> beside) {
        List<RackPort> namesakes = beside.stream()
                .filter(other -> other.rail().name().equals(port.rail().name()))
                .toList();
        return port.rack().rails().size() > 1
                && namesakes.stream().mapToInt(RackPort::count).sum() > 1
                && namesakes.stream().noneMatch(other -> isSlower(linkOf(port), linkOf(other)));
    }

    /** The commonest link; of equally common ones, the fastest. */
    private static Link usual(List<RackPort> ports) {
        Map<Link, Integer> counts = new LinkedHashMap<>();
        ports.forEach(port -> counts.merge(linkOf(port), port.count(), Integer::sum));
        Comparator<Map.Entry<Link, Integer>> commonest = Map.Entry.comparingByValue();
        return Collections.max(
                        counts.entrySet(),
                        commonest.thenComparing(entry -> entry.getKey().rate()))
                .getKey();
    }

    public static List<BetweenSwitches> betweenSwitches(Structure structure) {
        Map<Integer, BetweenSwitches> slow = new TreeMap<>();
        structure.inUse().forEach(number -> {
            // A cable is judged at its lower end: a spine may well serve leaves of two generations.
            for (int tier = structure.tier(number); tier <= structure.tier(number) + 1; tier++) {
                slowTowards(tier, number, structure)
                        .forEach(cable -> slow.putIfAbsent(cable.cable().id(), cable));
            }
        });
        return List.copyOf(slow.values());
    }

    private static List<BetweenSwitches> slowTowards(int tier, int number, Structure structure) {
        List<Cable> cables = structure.switches().cablesAt(number).stream()
                .filter(cable -> cable.link() != null && structure.tier(cable.farFrom(number)) == tier)
                .toList();
        Stream<Link> ofHosts =
                byBtl(structure.portsAt(number)).values().stream().map(SlowCables::usual);
        Optional<Link> fastest = cables.stream().map(SlowCables::linkOf).max(Comparator.comparing(Link::rate));
        // A lone cable has no siblings, so it is held to the rate of the switch's hosts.
        Optional<Link> usual = cables.size() == 1 ? ofHosts.min(Comparator.comparing(Link::rate)) : fastest;
        return usual.stream()
                .flatMap(link -> cables.stream()
                        .filter(cable -> isSlower(linkOf(cable), link))
                        .map(cable -> new BetweenSwitches(cable, linkOf(cable), link)))
                .toList();
    }

    private static boolean isSlower(Link link, Link than) {
        return link.rate().over(than.rate()) < SAME_RATE;
    }

    private static Link linkOf(RackPort port) {
        return requireNonNull(port.rail().link());
    }

    private static Link linkOf(Cable cable) {
        return requireNonNull(cable.link());
    }
}
