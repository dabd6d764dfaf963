package org.btlsim.cli.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Stack;
import org.btlsim.scenarios.profile.ProfileReader;
import org.btlsim.simulator.application.Profile;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.memory.JobSize;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.text.Numbers;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.IParameterConsumer;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** The flags that describe a job: its recorded profile, and its ranks on each host. */
public final class ProfileOptions {
    /** For the footer of a command's help. */
    public static final String HOW_TO_RECORD = "%nTo record a profile (if pml is set, add monitoring to its list):%n"
            + "  mpirun --mca pml_monitoring_enable 2 --mca pml_monitoring_enable_output 3 \\%n"
            + "         --mca pml_monitoring_filename job ...";

    private final Terminal terminal;

    @Option(
            names = "--profile",
            paramLabel = "PATH",
            parameterConsumer = ProfileFiles.class,
            description = "Take the messages from a real job: Open MPI's monitoring files, or their folder.")
    private List<String> paths = new ArrayList<>();

    @Option(
            names = "--ranks",
            paramLabel = "N",
            description = "Put N ranks on each host, in order. Default: the hosts' processes, or 1; for a pattern, 1.")
    private @Nullable Integer ranks;

    /** Read once, since a comparison needs it twice. */
    private @Nullable Profile profile;

    ProfileOptions(Terminal terminal) {
        this.terminal = terminal;
    }

    public boolean hasProfile() {
        return !paths.isEmpty();
    }

    public Optional<Profile> profile() {
        if (profile == null && hasProfile()) {
            profile = ProfileReader.read(paths, terminal.inputs());
        }
        return Optional.ofNullable(profile);
    }

    public Optional<Integer> ranks() {
        if (ranks != null && (ranks < 1 || ranks > JobSize.MOST_PROCESSES_PER_NODE)) {
            throw new BadInputException(
                    Place.of("--ranks"),
                    "a host cannot hold " + ranks + " ranks",
                    "give 1 to " + Numbers.grouped(JobSize.MOST_PROCESSES_PER_NODE));
        }
        return Optional.ofNullable(ranks);
    }

    /** The scenario with the ranks of {@code --ranks}, which UCX's choice of rails and the memory budget also depend on. */
    public Scenario applyTo(Scenario scenario) {
        return ranks().map(scenario::withProcesses).orElse(scenario);
    }

    /** Takes a path and the {@code .prof} files after it, which is what a shell makes of {@code job.*.prof}. */
    public static final class ProfileFiles implements IParameterConsumer {
        @Override
        @SuppressWarnings("JdkObsolete") // picocli's signature.
        public void consumeParameters(Stack<String> args, ArgSpec option, CommandSpec command) {
            if (args.isEmpty() || command.optionsMap().containsKey(args.peek())) {
                throw new BadInputException(
                        Place.of("--profile"), "a path must follow", "name the folder of the job's .prof files");
            }
            List<String> paths = option.getValue();
            do {
                paths.add(args.pop());
            } while (!args.isEmpty()
                    && args.peek().endsWith(".prof")
                    && !args.peek().startsWith("--"));
        }
    }
}
