package org.btlsim.simulator.scenario;

import java.util.LinkedHashSet;
import java.util.Set;
import org.jgrapht.alg.util.UnionFind;
import org.jspecify.annotations.Nullable;

/** Tells whether any cables join two switches. The fabric's review does this for all hosts at once. */
public final class Cabling {
    private final Scenario scenario;
    private @Nullable UnionFind<String> islands;

    public Cabling(Scenario scenario) {
        this.scenario = scenario;
    }

    /** False for a switch that the scenario does not list, as nothing is known of its cables. */
    public boolean separates(String one, String other) {
        if (one.equals(other)
                || !scenario.switches().contains(one)
                || !scenario.switches().contains(other)) {
            return false;
        }
        if (islands == null) {
            islands = islands();
        }
        return !islands.inSameSet(one, other);
    }

    private UnionFind<String> islands() {
        Set<String> switches = new LinkedHashSet<>(scenario.switches());
        for (Cables cables : scenario.links()) {
            switches.addAll(cables.from());
            switches.addAll(cables.to());
        }
        UnionFind<String> joined = new UnionFind<>(switches);
        for (Cables cables : scenario.links()) {
            cables.from().forEach(from -> joined.union(from, cables.to().get(0)));
            cables.to().forEach(to -> joined.union(to, cables.from().get(0)));
        }
        return joined;
    }
}
