package org.btlsim.cli.fabric;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.btlsim.cli.shell.ExitStatus;
import org.btlsim.cli.shell.OutputOptions;
import org.btlsim.cli.shell.ScenarioOptions;
import org.btlsim.cli.shell.Terminal;
import org.btlsim.reports.fabric.ReviewReport;
import org.btlsim.reports.fabric.TrafficReport;
import org.btlsim.scenarios.flows.FlowsReader;
import org.btlsim.scenarios.hostlist.HostList;
import org.btlsim.simulator.fabric.Review;
import org.btlsim.simulator.fabric.traffic.Flows;
import org.btlsim.simulator.fabric.traffic.Traffic;
import org.btlsim.simulator.fabric.traffic.TrafficPattern;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.units.Size;
import org.jspecify.annotations.Nullable;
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
    private final Terminal terminal;

    @Mixin
    private ScenarioOptions scenarioOptions;

    @Option(
            names = "--fail",
            paramLabel = "NAME",
            description =
                    "Take out a switch, a host, a rail (host/rail) or the cables between two switches (a..b); a host list names several. Repeatable.")
    private List<String> fail = new ArrayList<>();

    @Option(
            names = "--flows",
            paramLabel = "FILE",
            description = "Run the messages of a CSV table with the columns from, to and bytes.")
    private @Nullable String flowsFile;

    @Option(
            names = "--pattern",
            paramLabel = "NAME",
            description = "Run all-to-all, permutation, ring or incast among all hosts.")
    private @Nullable String pattern;

    @Option(names = "--size", paramLabel = "SIZE", description = "Of each message of the pattern, such as 4MiB.")
    private @Nullable String size;

    @Option(names = "--seed", paramLabel = "N", description = "Picks the permutation. Default: 1.")
    private long seed = 1;

    @Option(names = "--ideal", description = "Leave headers, latency and protocol costs out of the traffic.")
    private boolean ideal;

    @Mixin
    private final OutputOptions output;

    FabricCommand(Terminal terminal) {
        this.terminal = terminal;
        this.output = OutputOptions.usual(terminal);
    }

    @Override
    public Integer call() {
        requireFittingOptions();
        Scenario scenario = scenarioOptions.load();
        Flows flows = flows(scenario);
        output.write(
                flows == null
                        ? ReviewReport.of(Review.of(scenario, failed()))
                        : TrafficReport.of(run(scenario, flows)));
        return ExitStatus.DONE;
    }

    private void requireFittingOptions() {
        if (flowsFile != null && pattern != null) {
            throw new BadInputException("--flows and --pattern both give the traffic", "keep one of them");
        }
        if (pattern != null && size == null) {
            throw new BadInputException("--pattern needs the size of its messages", "add one, like --size 4MiB");
        }
        if (pattern == null && size != null) {
            throw new BadInputException("--size is that of a pattern's messages", "add --pattern, or leave it out");
        }
        if (ideal && flowsFile == null && pattern == null) {
            throw new BadInputException(
                    "--ideal applies to traffic, and there is none", "add --flows or --pattern, or leave it out");
        }
    }

    private @Nullable Flows flows(Scenario scenario) {
        if (pattern != null && size != null) {
            return at("--pattern", pattern, TrafficPattern::named)
                    .flows(scenario, at("--size", size, Size::parse), seed);
        }
        return flowsFile == null ? null : FlowsReader.read(terminal.read(flowsFile), scenario);
    }

    private Traffic run(Scenario scenario, Flows flows) {
        return Traffic.of(scenario, flows, ideal, failed(), Progress.on(terminal));
    }

    private List<String> failed() {
        List<String> names = new ArrayList<>();
        for (String list : fail) {
            names.addAll(at("--fail", list, HostList::expand));
        }
        return names;
    }

    private static <T> T at(String flag, String value, Function<String, T> reader) {
        try {
            return reader.apply(value);
        } catch (BadInputException e) {
            throw e.at(Place.of(flag));
        }
    }
}
