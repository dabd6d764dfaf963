package org.btlsim.simulator.simulation;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.btlsim.simulator.input.Internal;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.striping.Connection;
import org.btlsim.simulator.tuning.Advice;
import org.btlsim.simulator.tuning.Tuner;
import org.btlsim.simulator.units.Size;

/** Settings that help a scenario, with its simulation before and after them. Immutable. */
public final class Tuning {
    private static final Size SMALLEST_LARGE = Size.ofMiB(1);

    private final Advice advice;
    private final Simulation before;
    private final Simulation after;

    private Tuning(Advice advice, Simulation before, Simulation after) {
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
        Advice advice = Tuner.advise(query.workload(scenario, large));
        Scenario tuned = scenario;
        for (Map.Entry<String, String> setting : advice.after().settings().entrySet()) {
            tuned = tuned.withMca(setting.getKey(), setting.getValue());
        }
        return new Tuning(advice, Simulation.of(scenario, query, large), Simulation.of(tuned, query, large));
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
        Connection connection = before.connection();
        return settings().keySet().stream()
                .flatMap(name -> Stream.of(connection.sender(), connection.receiver())
                        .flatMap(side -> side.rank().configuration().winner(name).stream()))
                .distinct()
                .toList();
    }

    @Internal
    public Advice advice() {
        return advice;
    }
}
