package org.btlsim.cli;

import java.util.List;
import org.btlsim.scenarios.Scenarios;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.simulation.Engines;

/**
 * Loads the model on a second processor while the first describes the command to picocli. Each is a large part of a
 * short run, because Java links every class and lambda at its first use. So the model is used once, on a small scenario.
 */
final class WarmUp extends Thread {
    private static final List<String> COMMANDS = List.of("simulate", "tune", "fabric");

    private static final String SCENARIO = """
            openmpi: 4.1.4
            rails: [{name: eth0, btl: tcp, link: 25 Gb/s}, {name: eth1, btl: tcp, link: 10 Gb/s}]
            """;

    /** It starts only for a command that simulates, on a machine with a processor to spare. */
    static WarmUp startFor(String... args) {
        WarmUp warmUp = new WarmUp();
        if (args.length > 0
                && COMMANDS.contains(args[0])
                && Runtime.getRuntime().availableProcessors() > 1) {
            warmUp.start();
        }
        return warmUp;
    }

    @Override
    public void run() {
        useTheModel();
    }

    static void useTheModel() {
        Scenario scenario = Scenarios.parse("warm-up", SCENARIO);
        Engines.timing(Engines.connect(scenario, scenario.host("node1"), scenario.host("node2")));
    }

    /** Call it before using the model, since two threads that initialise its classes at once could deadlock. */
    void await() {
        try {
            join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
