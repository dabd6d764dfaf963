package org.btlsim.cli.fabric;

import java.util.ArrayList;
import java.util.List;
import org.btlsim.cli.shell.OutputOptions;
import org.btlsim.cli.shell.ProfileOptions;
import org.btlsim.cli.shell.ScenarioOptions;
import org.btlsim.cli.shell.Terminal;
import org.btlsim.cli.shell.VersusOptions;
import org.btlsim.reports.document.Labels;
import org.btlsim.reports.document.Report;
import org.btlsim.reports.fabric.DesignsReport;
import org.btlsim.reports.fabric.ReviewReport;
import org.btlsim.reports.fabric.TrafficReport;
import org.btlsim.scenarios.yaml.ScenarioFile;
import org.btlsim.simulator.fabric.DesignComparison;
import org.btlsim.simulator.fabric.Review;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.scenario.Scenario;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code btlsim fabric}: the review, or with flows the traffic. */
@Command(
        name = "fabric",
        description = "Review a whole fabric, run traffic over it, or compare two designs.",
        footer = {
            "%nExamples:",
            "  btlsim fabric mixed-cluster -o review.html",
            "  btlsim fabric mixed-cluster --fail spine1",
            "  btlsim fabric mixed-cluster --pattern all-to-all --size 4MiB --ranks 8 --repeat 10",
            "  btlsim fabric rail-optimised --versus one-tree -o designs.html",
            ProfileOptions.HOW_TO_RECORD
        })
public final class FabricCommand implements Runnable {

    @Mixin
    private ScenarioOptions scenarioOptions;

    @Option(
            names = "--fail",
            paramLabel = "NAME",
            description =
                    "Take out a switch, a host, a rail (host/rail) or the cables between two switches (a..b); a host list names several. Repeatable.")
    private List<String> fail = new ArrayList<>();

    @Mixin
    private TrafficOptions traffic;

    @Mixin
    private VersusOptions versus;

    @Option(
            names = "--topology",
            description = "Draw the topology in a .png or .svg file, in place of the review's heat map.")
    private boolean topology;

    @Mixin
    private final OutputOptions output;

    FabricCommand(Terminal terminal) {
        this.output = OutputOptions.usual(terminal);
    }

    @Override
    public void run() {
        traffic.requireFitting();
        if (topology && (traffic.isGiven() || versus.isGiven())) {
            throw new BadInputException(
                    "--topology draws one design as its review sees it", "leave out the traffic and --versus");
        }
        ScenarioFile written = scenarioOptions.asWritten();
        Scenario scenario = traffic.applyTo(scenarioOptions.settings().applyTo(written));
        List<String> failed = TrafficOptions.expand("--fail", fail);
        if (versus.isGiven()) {
            output.write(compare(scenario, traffic.applyTo(versus.other(written, scenarioOptions.settings())), failed));
        } else if (traffic.isGiven()) {
            output.write(TrafficReport.of(traffic.run(scenario, failed)));
        } else {
            Review review = Review.of(scenario, failed);
            output.write(topology ? ReviewReport.withTopology(review) : ReviewReport.of(review));
        }
    }

    private Report compare(Scenario one, Scenario other, List<String> failed) {
        Labels labels = versus.labels();
        Review first = Review.of(one, failed);
        Review second = Review.of(other, failed);
        return DesignsReport.of(
                traffic.isGiven()
                        ? DesignComparison.of(first, second, scenario -> traffic.run(scenario, failed))
                        : DesignComparison.underUsualLoads(first, second, traffic.ranks()),
                labels);
    }
}
