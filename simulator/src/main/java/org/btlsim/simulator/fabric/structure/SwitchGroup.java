package org.btlsim.simulator.fabric.structure;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;
import org.btlsim.simulator.fabric.topology.Cable;
import org.btlsim.simulator.text.Groups;
import org.btlsim.simulator.units.Bandwidth;
import org.jspecify.annotations.Nullable;

/**
 * Switches of one tier that serve the same classes of hosts with the same rates.
 *
 * @param down one switch's rate to its hosts and to lower tiers; null if unknown
 * @param up its rate to higher tiers or, failing those, to its own; null if unknown
 */
public record SwitchGroup(
        List<Integer> numbers,
        List<String> names,
        int tier,
        @Nullable Bandwidth down,
        @Nullable Bandwidth up) {
    private record Duty(
            int tier, Set<String> network, Set<List<Integer>> served, double down, double up, boolean unnamed) {}

    /** In order of first appearance. */
    public static List<SwitchGroup> of(Structure structure) {
        Map<Integer, Set<String>> railsByIsland = new HashMap<>();
        structure.inUse().forEach(number -> {
            Set<String> rails =
                    railsByIsland.computeIfAbsent(structure.islands().of(number), unused -> new HashSet<>());
            structure.portsAt(number).forEach(port -> rails.add(port.rail().name()));
        });
        Map<Duty, List<Integer>> alike = structure
                .inUse()
                .boxed()
                .collect(Groups.by(number -> new Duty(
                        structure.tier(number),
                        requireNonNull(railsByIsland.get(structure.islands().of(number))),
                        served(structure, number),
                        down(structure, number),
                        up(structure, number),
                        number == structure.switches().unnamed())));
        List<SwitchGroup> groups = new ArrayList<>();
        alike.forEach((duty, numbers) -> {
            List<String> names =
                    numbers.stream().map(structure.switches()::name).toList();
            groups.add(new SwitchGroup(numbers, names, duty.tier(), known(duty.down()), known(duty.up())));
        });
        return groups;
    }

    private static Set<List<Integer>> served(Structure structure, int number) {
        return structure.portsAt(number).stream()
                .map(port -> List.of(structure.fabric().classOf(port.rack()).index(), port.index()))
                .collect(Collectors.toSet());
    }

    private static double down(Structure structure, int number) {
        double toHosts = structure.portsAt(number).stream()
                .mapToDouble(port -> port.count() * port.bytesPerSecond())
                .sum();
        return toHosts + towards(structure.tier(number) - 1, structure, number);
    }

    private static double up(Structure structure, int number) {
        double higher = towards(structure.tier(number) + 1, structure, number);
        return higher == 0 ? towards(structure.tier(number), structure, number) : higher;
    }

    private static double towards(int tier, Structure structure, int number) {
        return structure.switches().cablesAt(number).stream()
                .filter(cable -> structure.tier(cable.farFrom(number)) == tier)
                .mapToDouble(Cable::bytesPerSecond)
                .sum();
    }

    static @Nullable Bandwidth known(double bytesPerSecond) {
        return Double.isNaN(bytesPerSecond) ? null : Bandwidth.ofBytesPerSecond(bytesPerSecond);
    }

    /** Down over up; empty at the top of the fabric, or if a rate is unknown. */
    public OptionalDouble oversubscription() {
        return down == null || up == null || up.bitsPerSecond() == 0
                ? OptionalDouble.empty()
                : OptionalDouble.of(down.over(up));
    }
}
