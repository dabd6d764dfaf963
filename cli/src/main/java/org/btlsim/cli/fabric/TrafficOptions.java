package org.btlsim.cli.fabric;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.btlsim.cli.shell.ProfileOptions;
import org.btlsim.cli.shell.Progress;
import org.btlsim.cli.shell.Terminal;
import org.btlsim.scenarios.flows.FlowsReader;
import org.btlsim.scenarios.hostlist.HostList;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.fabric.traffic.Flows;
import org.btlsim.simulator.fabric.traffic.PatternJob;
import org.btlsim.simulator.fabric.traffic.ProfileJob;
import org.btlsim.simulator.fabric.traffic.Traffic;
import org.btlsim.simulator.fabric.traffic.TrafficPattern;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.units.Size;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that give {@code fabric} its traffic: a table of flows, a pattern or a profile. */
final class TrafficOptions {
    private final Terminal terminal;

    @Option(
            names = "--flows",
            paramLabel = "FILE",
            description = "Run the messages of a CSV table with the columns from, to, bytes and, optionally, count.")
    private @Nullable String flowsFile;

    @Option(names = "--pattern", paramLabel = "NAME", description = "Run all-to-all, permutation, ring or incast.")
    private @Nullable String pattern;

    @Option(names = "--size", paramLabel = "SIZE", description = "Of each message of the pattern, such as 4MiB.")
    private @Nullable Size size;

    @Option(
            names = "--repeat",
            paramLabel = "N",
            description = "Send each message of the pattern N times, as a stream. Default: 1.")
    private @Nullable Long repeat;

    @Mixin
    private ProfileOptions job;

    @Option(
            names = "--hosts",
            paramLabel = "LIST",
            description = "Run the pattern on these hosts only, such as 'gpu[01-16]'. Repeatable.")
    private List<String> hosts = new ArrayList<>();

    @Option(names = "--seed", paramLabel = "N", description = "Picks the permutation. Default: 1.")
    private long seed = 1;

    @Option(names = "--ideal", description = "Leave headers, latency and protocol costs out of the traffic.")
    private boolean ideal;

    /** Read once, since a comparison needs it twice and a pipe cannot be read again. */
    private @Nullable TextFile table;

    TrafficOptions(Terminal terminal) {
        this.terminal = terminal;
    }

    boolean isGiven() {
        return flowsFile != null || pattern != null || job.hasProfile();
    }

    void requireFitting() {
        if (flowsFile != null && pattern != null) {
            throw new BadInputException("--flows and --pattern both give the traffic", "keep one of them");
        }
        if (job.hasProfile() && (flowsFile != null || pattern != null)) {
            throw new BadInputException(
                    "--profile and " + (pattern == null ? "--flows" : "--pattern") + " both give the traffic",
                    "keep one of them");
        }
        if (pattern != null && size == null) {
            throw new BadInputException("--pattern needs the size of its messages", "add one, like --size 4MiB");
        }
        if (pattern == null && (size != null || repeat != null || !hosts.isEmpty())) {
            throw new BadInputException(
                    (size != null ? "--size" : repeat != null ? "--repeat" : "--hosts")
                            + " applies to a pattern, and there is none",
                    "add --pattern, or leave it out");
        }
        if (flowsFile != null && job.ranks().isPresent()) {
            throw new BadInputException(
                    "--ranks does not multiply a table of flows", "give each pair of ranks a row, or use --pattern");
        }
        if (ideal && !isGiven()) {
            throw new BadInputException(
                    "--ideal applies to traffic, and there is none",
                    "add --flows, --pattern or --profile, or leave it out");
        }
        if (repeat != null && repeat < 1) {
            throw new BadInputException(
                    Place.of("--repeat"), "a stream cannot have " + repeat + " messages", "give 1 or more");
        }
    }

    Scenario applyTo(Scenario scenario) {
        return job.applyTo(scenario);
    }

    @Nullable
    Integer ranks() {
        return job.ranks().orElse(null);
    }

    /** Needs {@link #isGiven}. */
    Traffic run(Scenario scenario, List<String> failed) {
        return Traffic.of(
                scenario, flows(scenario), ideal, failed, Progress.on(terminal, "of the stripes have arrived"));
    }

    private Flows flows(Scenario scenario) {
        String name = pattern;
        if (name != null && size != null) {
            return new PatternJob(
                            Place.of("--pattern").read(() -> TrafficPattern.named(name)),
                            size,
                            repeat == null ? 1 : repeat,
                            job.ranks().orElse(1),
                            seed,
                            expand("--hosts", hosts))
                    .flows(scenario);
        }
        if (job.hasProfile()) {
            return ProfileJob.flows(job.profile().orElseThrow(), scenario);
        }
        if (table == null) {
            table = terminal.read(requireNonNull(flowsFile));
        }
        return FlowsReader.read(table, scenario);
    }

    /** The names in the host lists of a flag. */
    static List<String> expand(String flag, List<String> lists) {
        List<String> names = new ArrayList<>();
        for (String list : lists) {
            names.addAll(Place.of(flag).read(() -> HostList.expand(list)));
        }
        return names;
    }
}
