package org.btlsim.cli.simulate;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.btlsim.cli.shell.ExitStatus;
import org.btlsim.cli.shell.OutputOptions;
import org.btlsim.cli.shell.ProfileOptions;
import org.btlsim.cli.shell.ScenarioOptions;
import org.btlsim.cli.shell.Terminal;
import org.btlsim.cli.shell.VersusOptions;
import org.btlsim.reports.simulate.SimulationReport;
import org.btlsim.reports.simulate.VersusReport;
import org.btlsim.scenarios.inventory.CountersReader;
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
        footer = {
            "%nExamples:",
            "  btlsim simulate mx-unit-mismatch -o report.html",
            "  btlsim simulate --rail openib:4xDDR --rail mx:10Gb/s --sizes 1MiB --explain",
            "  btlsim simulate mx-unit-mismatch --versus r23711",
            "  btlsim simulate cluster.yaml --profile run/ --ranks 32 --counters before.txt after.txt",
            ProfileOptions.HOW_TO_RECORD
        })
public final class SimulateCommand implements Callable<Integer> {

    private final Terminal terminal;

    @Mixin
    private ScenarioOptions scenario;

    @Mixin
    private QueryOptions messages;

    @Mixin
    private ProfileOptions job;

    @Option(
            names = "--counters",
            arity = "2",
            paramLabel = "BEFORE AFTER",
            hideParamSyntax = true,
            description =
                    "Compare with the sender's counters around a job: ip -s link, /proc/net/dev, or InfiniBand's from sysfs or perfquery.")
    private List<String> counters = new ArrayList<>();

    @Option(names = "--explain", description = "Walk through the last message, step by step.")
    private boolean explain;

    @Mixin
    private VersusOptions versus;

    @Mixin
    private final OutputOptions output;

    SimulateCommand(Terminal terminal) {

        this.terminal = terminal;
        this.output = OutputOptions.usual(terminal);
    }

    @Override
    public Integer call() {
        if (explain && versus.isGiven()) {
            throw new BadInputException(
                    "--explain follows one scenario, and --versus shows two", "leave one of them out");
        }
        if (counters.size() > 2) {
            throw new BadInputException(
                    "--counters is given twice", "put the output of all tools in one pair of files");
        }
        Query query = withCounters(messages.query(job));
        ScenarioFile written = scenario.asWritten();
        Simulation simulation =
                Simulator.simulate(job.applyTo(scenario.settings().applyTo(written)), query);
        if (!versus.isGiven()) {
            output.write(explain ? SimulationReport.explained(simulation) : SimulationReport.of(simulation));
            return simulation.runs() ? ExitStatus.DONE : ExitStatus.FAULT_FOUND;
        }
        Simulation other = Simulator.simulate(job.applyTo(versus.other(written, scenario.settings())), query);
        output.write(VersusReport.of(simulation, other, versus.labels()));
        return simulation.runs() && other.runs() ? ExitStatus.DONE : ExitStatus.FAULT_FOUND;
    }

    private Query withCounters(Query query) {
        return counters.isEmpty()
                ? query
                : query.withCounters(
                        CountersReader.read(terminal.read(counters.get(0))),
                        CountersReader.read(terminal.read(counters.get(1))));
    }
}
