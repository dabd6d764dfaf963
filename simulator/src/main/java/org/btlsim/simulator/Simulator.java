package org.btlsim.simulator;

import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.simulation.Query;
import org.btlsim.simulator.simulation.Simulation;
import org.btlsim.simulator.simulation.Tuning;

/**
 * Works out what Open MPI does with a scenario. Safe to call from several threads.
 *
 * <pre>{@code
 * Simulation simulation = Simulator.simulate(scenario, Query.sweep().withSizes(List.of(Size.ofMiB(1))));
 * Map<String, Size> bytesByRail = simulation.messages().get(0).bytes();
 * }</pre>
 */
public final class Simulator {
    private Simulator() {}

    /**
     * Selects the rails between two hosts, splits each message, and judges the result.
     *
     * @throws BadInputException if the query names a host that the scenario lacks
     */
    public static Simulation simulate(Scenario scenario, Query query) {
        return Simulation.of(scenario, query);
    }

    /**
     * Finds the fewest settings that bring large messages closest to the rails' capacity without slowing small ones.
     *
     * @throws BadInputException if the query names a host that the scenario lacks
     */
    public static Tuning tune(Scenario scenario, Query query) {
        return Tuning.of(scenario, query);
    }
}
