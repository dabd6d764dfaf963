package org.btlsim.simulator.fabric;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.btlsim.simulator.fabric.topology.Fabric;
import org.btlsim.simulator.fabric.topology.HostClass;
import org.jspecify.annotations.Nullable;

/**
 * Hosts that are alike in both of two designs. Each design has its own classes, so hosts are matched by name.
 *
 * @param first their class in the first design; null if it has no such hosts
 */
public record HostSet(
        List<String> names,
        @Nullable HostClass first,
        @Nullable HostClass second) {
    /** The working hosts of either fabric, the largest set first. */
    static List<HostSet> of(Fabric one, Fabric other) {
        Map<String, HostClass> inFirst = byName(one);
        Map<String, HostClass> inSecond = byName(other);
        Set<String> names = new LinkedHashSet<>(inFirst.keySet());
        names.addAll(inSecond.keySet());
        Map<HostSet, List<String>> alike = names.stream()
                .collect(Collectors.groupingBy(
                        name -> new HostSet(List.of(), inFirst.get(name), inSecond.get(name)),
                        LinkedHashMap::new,
                        Collectors.toList()));
        return alike.entrySet().stream()
                .map(entry -> new HostSet(
                        entry.getValue(), entry.getKey().first(), entry.getKey().second()))
                .sorted(Comparator.comparingInt(set -> -set.names().size()))
                .toList();
    }

    private static Map<String, HostClass> byName(Fabric fabric) {
        Map<String, HostClass> classes = new LinkedHashMap<>();
        fabric.racks().forEach(rack -> rack.names().forEach(name -> classes.put(name, fabric.classOf(rack))));
        return classes;
    }
}
