package org.btlsim.cli.shell;

import java.util.ArrayList;
import java.util.List;
import org.btlsim.scenarios.yaml.RailFlags;
import org.btlsim.scenarios.yaml.ScenarioFile;
import org.btlsim.scenarios.yaml.ScenarioReader;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.text.Spelling;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The scenario of a command, from a file, a bundled name, {@code -} or {@code --rail}, with {@link SettingsOptions}. */
public final class ScenarioOptions {
    private final Terminal terminal;

    @Parameters(
            arity = "0..1",
            paramLabel = "SCENARIO",
            description = "A scenario file, the name of a bundled one, or - for standard input.")
    private @Nullable String name;

    @Option(
            names = "--rail",
            paramLabel = "BTL:LINK",
            description =
                    "In place of a scenario: a rail of two like hosts, such as tcp:25Gb/s, or infiniband:HDR or roce:100GbE for an RDMA port under UCX. Repeatable.")
    private List<String> rails = new ArrayList<>();

    @Mixin
    private SettingsOptions settings;

    ScenarioOptions(Terminal terminal) {
        this.terminal = terminal;
    }

    /** The scenario with the release and settings of the command line. */
    public Scenario load() {
        return settings.applyTo(asWritten());
    }

    /** The scenario before {@link #settings} are applied. */
    public ScenarioFile asWritten() {
        if (name == null && rails.isEmpty()) {
            throw new BadInputException(
                    "no scenario is given",
                    "name a file or a bundled scenario (btlsim alone lists them), or use --rail tcp:25Gb/s");
        }
        if (name != null && !rails.isEmpty()) {
            throw new BadInputException(
                    "both the scenario " + Spelling.quote(name) + " and --rail are given",
                    "use one of them, and quote a rate that has a space");
        }
        return name == null
                ? new ScenarioFile(RailFlags.read(rails), List.of())
                : ScenarioReader.open(terminal.read(name));
    }

    public SettingsOptions settings() {
        return settings;
    }
}
