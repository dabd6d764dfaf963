package org.btlsim.cli.fit;

import java.util.ArrayList;
import java.util.List;
import org.btlsim.cli.shell.OutputOptions;
import org.btlsim.cli.shell.SettingsOptions;
import org.btlsim.cli.shell.Terminal;
import org.btlsim.reports.fit.FitReport;
import org.btlsim.scenarios.benchmark.BenchmarkReader;
import org.btlsim.scenarios.yaml.ScenarioReader;
import org.btlsim.simulator.assessment.Assessment;
import org.btlsim.simulator.assessment.Expectation;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.scenario.Benchmark;
import org.btlsim.simulator.units.Link;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "fit",
        description = "Fit latency and bandwidth to benchmark output.",
        footer = {"%nExample:", "  btlsim fit osu-bibw-2006.txt --expect 1900MB/s -o fit.png"})
public final class FitCommand implements Runnable {
    private final Terminal terminal;

    @Parameters(
            arity = "1..*",
            paramLabel = "FILE",
            description = "Output of OSU, IMB, NetPIPE, perftest or iperf, or - for standard input.")
    private List<String> files = new ArrayList<>();

    @Option(
            names = "--expect",
            paramLabel = "RATE",
            description =
                    "The peak that you expected, such as 1900MB/s or EDR. If the test adds up both directions, give the sum.")
    private @Nullable Link expected;

    @Option(
            names = "--scenario",
            paramLabel = "SCENARIO",
            description = "Expect what the rails between this scenario's first two hosts carry.")
    private @Nullable String scenario;

    @Mixin
    private SettingsOptions settings;

    @Mixin
    private final OutputOptions output;

    FitCommand(Terminal terminal) {
        this.terminal = terminal;
        this.output = OutputOptions.usual(terminal);
    }

    @Override
    public void run() {
        Expectation expectation = expectation();
        List<Benchmark> tables = new ArrayList<>();
        terminal.read(files).forEach(file -> tables.addAll(BenchmarkReader.readAll(file)));
        output.write(FitReport.of(Assessment.of(tables, expectation)));
    }

    private Expectation expectation() {
        Expectation stated = expected == null ? Expectation.NONE : Expectation.NONE.withRate(expected.rate());
        if (scenario != null) {
            return stated.withScenario(settings.applyTo(ScenarioReader.read(terminal.read(scenario))));
        }
        if (settings.release().isPresent()
                || settings.ucx().isPresent()
                || !settings.mca().isEmpty()
                || !settings.files().isEmpty()) {
            throw new BadInputException(
                    "--openmpi, --ucx, --mca, --env and --settings change a scenario, and none is given",
                    "add --scenario SCENARIO");
        }
        return stated;
    }
}
