package org.btlsim.simulator.fabric;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.btlsim.simulator.fabric.topology.Fabric;
import org.btlsim.simulator.fabric.topology.HostClass;
import org.btlsim.simulator.text.Groups;
import org.jspecify.annotations.Nullable;

/**
 * Hosts that are alike in both of two designs. Each design has its own classes, so hosts are matched by name. Those that
 * the other design does not name are matched with as many like hosts of it, since each vendor has its own names.
 *
 * @param first null if the first design has no such hosts
 */
public record HostSet(@Nullable Part first, @Nullable Part second) {
    /** The hosts in one design. */
    public record Part(HostClass hosts, List<String> names) {}

    private record Classes(
            @Nullable HostClass first, @Nullable HostClass second) {}

    /** The working hosts of either fabric, the largest set first. */
    static List<HostSet> of(Fabric one, Fabric other) {
        Map<String, HostClass> inFirst = byName(one);
        Map<String, HostClass> inSecond = byName(other);
        Set<String> all = new LinkedHashSet<>(inFirst.keySet());
        all.addAll(inSecond.keySet());
        List<HostSet> sets = new ArrayList<>();
        Groups.of(all, name -> new Classes(inFirst.get(name), inSecond.get(name)))
                .forEach((classes, names) -> add(
                        new HostSet(
                                classes.first() == null ? null : new Part(classes.first(), names),
                                classes.second() == null ? null : new Part(classes.second(), names)),
                        sets));
        sets.sort(Comparator.comparingInt(set -> -set.size()));
        return sets;
    }

    /** The first design's sets are all there before one comes that only the second has. */
    private static void add(HostSet set, List<HostSet> sets) {
        for (int place = 0; set.first == null && place < sets.size(); place++) {
            HostSet earlier = sets.get(place);
            if (earlier.second == null && earlier.size() == set.size()) {
                sets.set(place, new HostSet(earlier.first, set.second));
                return;
            }
        }
        sets.add(set);
    }

    private static Map<String, HostClass> byName(Fabric fabric) {
        Map<String, HostClass> classes = new LinkedHashMap<>();
        fabric.racks().forEach(rack -> rack.names().forEach(name -> classes.put(name, fabric.classOf(rack))));
        return classes;
    }

    public int size() {
        Part either = first != null ? first : second;
        return either == null ? 0 : either.names().size();
    }
}
