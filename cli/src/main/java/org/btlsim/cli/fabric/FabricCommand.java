package org.btlsim.cli.fabric;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.btlsim.cli.shell.ExitStatus;
import org.btlsim.cli.shell.OutputOptions;
import org.btlsim.cli.shell.ScenarioOptions;
import org.btlsim.cli.shell.Terminal;
import org.btlsim.reports.fabric.ReviewReport;
import org.btlsim.reports.fabric.TrafficReport;
import org.btlsim.simulator.fabric.Review;
import org.btlsim.simulator.scenario.Scenario;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code btlsim fabric}: the review, or with flows the traffic. */
@Command(
        name = "fabric",
        description = "Review a whole fabric, or run traffic over it.",
        sortOptions = false,
        footer = {
            "%nExamples:",
            "  btlsim fabric mixed-cluster -o review.html",
            "  btlsim fabric mixed-cluster --fail spine1",
            "  btlsim fabric mixed-cluster --pattern all-to-all --size 4MiB"
        })
public final class FabricCommand implements Callable<Integer> {

    @Mixin
    private ScenarioOptions scenarioOptions;

    @Option(
            names = "--fail",
            paramLabel = "NAME",
            description =
                    "Take out a switch, a host, a rail (host/rail) or the cables between two switches (a..b); a host list names several. Repeatable.")
    private List<String> fail = new ArrayList<>();

    @Mixin
    private final TrafficOptions traffic;

    @Mixin
    private final OutputOptions output;

    FabricCommand(Terminal terminal) {

        this.traffic = new TrafficOptions(terminal);
        this.output = OutputOptions.usual(terminal);
    }

    @Override
    public Integer call() {
        traffic.requireFitting();
        Scenario scenario = traffic.applyTo(scenarioOptions.load());
        List<String> failed = TrafficOptions.expand("--fail", fail);
        output.write(
                traffic.isGiven()
                        ? TrafficReport.of(traffic.run(scenario, failed))
                        : ReviewReport.of(Review.of(scenario, failed)));
        return ExitStatus.DONE;
    }
}
