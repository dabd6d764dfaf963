package org.example.rails;

import java.util.List;
import java.util.Map;
import org.btlsim.scenarios.Scenarios;
import org.btlsim.simulator.Simulator;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.simulation.Query;
import org.btlsim.simulator.simulation.Simulation;
import org.btlsim.simulator.units.Size;

/** Asks how a large message is split between DDR InfiniBand and Myri-10G. */
public final class Example {
    public static void main(String[] args) {
        Scenario scenario = Scenarios.bundled("mx-unit-mismatch");
        Size size = Size.ofMiB(16);

        Simulation simulation = Simulator.simulate(scenario, Query.sweep().withSizes(List.of(size)));
        Map<String, Size> bytesByRail = simulation.messages().get(0).bytes();

        System.out.println(bytesByRail);
        simulation.findings().forEach(finding -> System.out.println(finding.rule()));
    }
}
