package org.btlsim.simulator.fabric.topology;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.scenario.Host;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.text.Spelling;

/** The parts that are taken out of a fabric. */
public final class Failures {
    private final BitSet switches = new BitSet();
    private final Set<List<Integer>> cables = new HashSet<>();
    private final BitSet hosts = new BitSet();
    private final Map<Integer, Set<String>> wiresByHost = new HashMap<>();

    /** Hosts that have failed or lost a rail. */
    private final BitSet affected = new BitSet();

    private Failures() {}

    public static Failures ofSwitch(int number) {
        Failures failures = new Failures();
        failures.switches.set(number);
        return failures;
    }

    /** All cables between the ends of this one. */
    public static Failures ofCables(Cable cable) {
        Failures failures = new Failures();
        failures.cables.add(List.of(cable.a(), cable.b()));
        return failures;
    }

    /** Each name is a switch, a host, {@code host/rail} or {@code a..b}. */
    static Failures named(List<String> names, Fabric fabric) {
        Failures failures = new Failures();
        HostIndex hosts = new HostIndex(fabric.scenario());
        for (String name : names) {
            try {
                failures.add(name, fabric, hosts);
            } catch (BadInputException e) {
                throw e.at(Place.of("--fail"));
            }
        }
        return failures;
    }

    private void add(String name, Fabric fabric, HostIndex index) {
        boolean isSwitch = fabric.switches().has(name);
        int slash = name.indexOf('/');
        int dots = name.indexOf("..");
        if (isSwitch && index.has(name)) {
            throw new BadInputException(Spelling.quote(name) + " is both a switch and a host", "rename one of them");
        } else if (isSwitch) {
            switches.set(fabric.switches().numberOf(name));
        } else if (index.has(name)) {
            hosts.set(index.numberOf(name));
            affected.set(index.numberOf(name));
        } else if (dots >= 0) {
            addCables(name.substring(0, dots), name.substring(dots + 2), fabric.switches());
        } else if (slash >= 0) {
            addRail(index.numberOf(name.substring(0, slash)), name.substring(slash + 1), fabric);
        } else {
            List<String> known = new ArrayList<>(fabric.switches().names());
            known.addAll(index.names());
            throw new BadInputException(
                    fabric.scenario().place().file() + " has no switch or host " + Spelling.quote(name),
                    Spelling.didYouMean(
                            name, known, "name a switch, a host, a rail as host/rail, or cables as switch..switch"));
        }
    }

    private void addCables(String from, String to, Switches all) {
        int near = switchNamed(from, all);
        int far = switchNamed(to, all);
        List<String> neighbours = all.cablesAt(near).stream()
                .map(cable -> all.name(cable.farFrom(near)))
                .distinct()
                .toList();
        if (!neighbours.contains(to)) {
            throw new BadInputException(
                    "no cable joins " + from + " and " + to,
                    neighbours.isEmpty()
                            ? "name a switch that has links"
                            : from + " is cabled to " + Roster.inBrief(neighbours));
        }
        cables.add(List.of(Math.min(near, far), Math.max(near, far)));
    }

    private static int switchNamed(String name, Switches all) {
        if (!all.has(name)) {
            throw new BadInputException(
                    "there is no switch " + Spelling.quote(name),
                    Spelling.didYouMean(name, all.names(), "write switch..switch, or host/rail for a host's cable"));
        }
        return all.numberOf(name);
    }

    /** The port fails, and with it every rail on that wire. */
    private void addRail(int host, String name, Fabric fabric) {
        Host owner = fabric.scenario().host(host);
        Rail rail = owner.rails().stream()
                .filter(each -> each.name().equals(name) || each.wireName().equals(name))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        owner.name() + " has no rail " + Spelling.quote(name),
                        Spelling.didYouMean(
                                name, owner.rails().stream().map(Rail::name).toList())));
        wiresByHost.computeIfAbsent(host, unused -> new HashSet<>()).add(rail.wireName());
        affected.set(host);
    }

    boolean takesOut(Cable cable) {
        return switches.get(cable.a())
                || switches.get(cable.b())
                || (!cables.isEmpty() && cables.contains(List.of(cable.a(), cable.b())));
    }

    /** What is left of a rack. A port whose switch has failed is down, so its host is without that rail. */
    List<Rack> remainsOf(Rack rack, Switches all) {
        List<Rack> remains = new ArrayList<>(1);
        for (int from = 0; from < rack.size(); ) {
            int host = rack.firstHost() + from;
            int next = affected.nextSetBit(host);
            int to = next < 0 ? rack.size() : Math.min(rack.size(), Math.max(next - rack.firstHost(), from + 1));
            Set<String> wires = wiresByHost.getOrDefault(host, Set.of());
            IntPredicate works = rail -> !switches.get(rack.switchOf(rail))
                    && !wires.contains(rack.rails().get(rail).wireName());
            if (!hosts.get(host)) {
                boolean intact = to - from == rack.size()
                        && IntStream.range(0, rack.rails().size()).allMatch(works);
                remains.add(intact ? rack : rack.part(from, to, works, all));
            }
            from = to;
        }
        return remains;
    }
}
