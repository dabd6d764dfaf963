package org.btlsim.cli.simulate;

import java.util.concurrent.Callable;
import org.btlsim.cli.shell.ExitStatus;
import org.btlsim.cli.shell.OutputOptions;
import org.btlsim.cli.shell.ScenarioOptions;
import org.btlsim.cli.shell.Terminal;
import org.btlsim.cli.shell.VersusOptions;
import org.btlsim.reports.simulate.SimulationReport;
import org.btlsim.reports.simulate.VersusReport;
import org.btlsim.scenarios.yaml.ScenarioFile;
import org.btlsim.simulator.Simulator;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.simulation.Query;
import org.btlsim.simulator.simulation.Simulation;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "simulate",
        description = "Show how messages are split over the rails, and what that costs.",
        sortOptions = false,
        footer = {
            "%nExamples:",
            "  btlsim simulate mx-unit-mismatch -o report.html",
            "  btlsim simulate --rail openib:4xDDR --rail mx:10Gb/s --sizes 1MiB --explain",
            "  btlsim simulate mx-unit-mismatch --versus r23711"
        })
public final class SimulateCommand implements Callable<Integer> {

    @Mixin
    private ScenarioOptions scenario;

    @Mixin
    private QueryOptions messages;

    @Option(names = "--explain", description = "Walk through the last message, step by step.")
    private boolean explain;

    @Mixin
    private VersusOptions versus;

    @Mixin
    private final OutputOptions output;

    SimulateCommand(Terminal terminal) {

        this.output = OutputOptions.usual(terminal);
    }

    @Override
    public Integer call() {
        if (explain && versus.isGiven()) {
            throw new BadInputException(
                    "--explain follows one scenario, and --versus shows two", "leave one of them out");
        }
        Query query = messages.query();
        ScenarioFile written = scenario.asWritten();
        Simulation simulation = Simulator.simulate(scenario.settings().applyTo(written), query);
        if (!versus.isGiven()) {
            output.write(explain ? SimulationReport.explained(simulation) : SimulationReport.of(simulation));
            return simulation.runs() ? ExitStatus.DONE : ExitStatus.FAULT_FOUND;
        }
        Simulation other = Simulator.simulate(versus.other(written, scenario.settings()), query);
        output.write(VersusReport.of(simulation, other, versus.labels()));
        return simulation.runs() && other.runs() ? ExitStatus.DONE : ExitStatus.FAULT_FOUND;
    }
}
