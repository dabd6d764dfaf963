package org.btlsim.simulator.simulation;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.btlsim.simulator.input.Internal;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.tuning.Recommendation;
import org.btlsim.simulator.tuning.Tuner;
import org.btlsim.simulator.units.Size;

/** Settings that help a scenario, with its simulation before and after them. Immutable. */
public final class Tuning {
    private static final Size SMALLEST_LARGE = Size.ofMiB(1);

    private final Recommendation advice;
    private final Simulation before;
    private final Simulation after;

    private Tuning(Recommendation advice, Simulation before, Simulation after) {
        this.advice = advice;
        this.before = before;
        this.after = after;
    }

    /** For the largest size of the query if that is 1 MiB or more, else for 64 MiB. */
    @Internal
    public static Tuning of(Scenario scenario, Query query) {
        Size large = query.sizes().stream()
                .filter(size -> size.compareTo(SMALLEST_LARGE) >= 0)
                .max(Comparator.naturalOrder())
                .orElse(Sweep.LARGE);
        Simulation before = Simulation.of(scenario, query, large);
        Recommendation advice = Tuner.advise(
                before.trial(), Engines.of(before.connection().pml()).moves());
        Scenario tuned = before.trial().workload().with(advice.after().settings());
        return new Tuning(advice, before, Simulation.of(tuned, query, large));
    }

    /** MCA names and values to set on top of the scenario's. Empty if nothing helps. */
    public Map<String, String> settings() {
        return advice.after().settings();
    }

    public Simulation before() {
        return before;
    }

    public Simulation after() {
        return after;
    }

    /** The scenario's own settings that the new ones have to beat. */
    @Internal
    public List<Setting> replaced() {

        return settings().keySet().stream()
                .flatMap(name -> before.connection().sides().stream()
                        .flatMap(side -> side.configuration().winner(name).stream()))
                .distinct()
                .toList();
    }

    @Internal
    public Recommendation advice() {
        return advice;
    }
}
