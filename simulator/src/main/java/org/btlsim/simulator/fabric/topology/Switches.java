package org.btlsim.simulator.fabric.topology;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.btlsim.simulator.scenario.Cables;
import org.btlsim.simulator.scenario.HostGroup;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.scenario.Scenario;
import org.jspecify.annotations.Nullable;

/** The switches, numbered in the scenario's order, and the cables between them. Hosts do not forward, so routes need no more. */
public final class Switches {
    /** In a table of hops, a switch that cannot be reached. */
    public static final int UNREACHED = -1;

    private final List<String> names;
    private final Map<String, Integer> numbers;
    private final List<Cable> cables;
    private final Cable[][] cablesAt;

    private Switches(List<String> names, Map<String, Integer> numbers, List<Cable> cables) {
        this.names = names;
        this.numbers = numbers;
        this.cables = cables;
        this.cablesAt = byEnd(cables, names.size() + 1);
    }

    static Switches of(Scenario scenario) {
        Map<String, Integer> numbers = new LinkedHashMap<>();
        for (String name : scenario.switches()) {
            number(name, numbers);
        }
        List<Cable> cables = new ArrayList<>();
        for (Cables entry : scenario.links()) {
            lay(entry, numbers, cables);
        }
        for (HostGroup group : scenario.groups()) {
            for (Rail rail : group.rails()) {
                if (rail.switchName() != null) {
                    number(rail.switchName(), numbers);
                }
            }
        }
        return new Switches(List.copyOf(numbers.keySet()), numbers, cables);
    }

    private static int number(String name, Map<String, Integer> numbers) {
        Integer known = numbers.putIfAbsent(name, numbers.size());
        return known == null ? numbers.size() - 1 : known;
    }

    private static void lay(Cables entry, Map<String, Integer> numbers, List<Cable> cables) {
        int[] farEnds = new int[entry.to().size()];
        for (int i = 0; i < farEnds.length; i++) {
            farEnds[i] = number(entry.to().get(i), numbers);
        }
        for (String from : entry.from()) {
            int near = number(from, numbers);
            for (int far : farEnds) {
                for (int copy = 0; copy < entry.count() && near != far; copy++) {
                    cables.add(new Cable(
                            cables.size(), Math.min(near, far), Math.max(near, far), entry.link(), entry.place()));
                }
            }
        }
    }

    private static Cable[][] byEnd(List<Cable> cables, int switches) {
        int[] counts = new int[switches];
        for (Cable cable : cables) {
            counts[cable.a()]++;
            counts[cable.b()]++;
        }
        Cable[][] at = new Cable[switches][];
        for (int end = 0; end < switches; end++) {
            at[end] = new Cable[counts[end]];
        }
        for (Cable cable : cables) {
            at[cable.a()][at[cable.a()].length - counts[cable.a()]--] = cable;
            at[cable.b()][at[cable.b()].length - counts[cable.b()]--] = cable;
        }
        for (int end = 0; end < switches; end++) {
            int near = end;
            Arrays.sort(at[end], Comparator.comparingInt(cable -> cable.farFrom(near)));
        }
        return at;
    }

    Switches without(Predicate<Cable> failed) {
        return new Switches(
                names, numbers, cables.stream().filter(failed.negate()).toList());
    }

    /** One more than the highest number, which is that of {@link #unnamed}. */
    public int size() {
        return cablesAt.length;
    }

    /** Where rails without a switch meet. It has no cables, and never limits them. */
    public int unnamed() {
        return names.size();
    }

    public List<String> names() {
        return names;
    }

    public String name(int number) {
        return number == unnamed() ? "(no switch given)" : names.get(number);
    }

    /** As {@code --fail} takes it. */
    public String name(Cable cable) {
        return name(cable.a()) + ".." + name(cable.b());
    }

    boolean has(String name) {
        return numbers.containsKey(name);
    }

    int numberOf(@Nullable String name) {
        return name == null ? unnamed() : requireNonNull(numbers.get(name));
    }

    public List<Cable> cables() {
        return Collections.unmodifiableList(cables);
    }

    /** Ordered by far end. */
    public List<Cable> cablesAt(int end) {
        return Collections.unmodifiableList(Arrays.asList(cablesAt[end]));
    }

    Cable[] cableArray(int end) {
        return cablesAt[end];
    }

    /** Each switch's fewest hops from the nearest of the given ones, or {@link #UNREACHED}. */
    public int[] hopsFrom(int... starts) {
        int[] hops = new int[size()];
        Arrays.fill(hops, UNREACHED);
        int[] queue = Arrays.copyOf(starts, size());
        int missing = names.size();
        for (int start : starts) {
            hops[start] = 0;
            missing -= start == unnamed() ? 0 : 1;
        }
        // Stopping once all are found spares a leaf-spine fabric all but one spine's cables.
        for (int next = 0, end = starts.length; next < end && missing > 0; next++) {
            int near = queue[next];
            for (Cable cable : cablesAt[near]) {
                int far = cable.farFrom(near);
                if (hops[far] == UNREACHED) {
                    hops[far] = hops[near] + 1;
                    queue[end++] = far;
                    missing--;
                }
            }
        }
        return hops;
    }
}
