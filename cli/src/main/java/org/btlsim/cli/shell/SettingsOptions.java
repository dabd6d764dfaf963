package org.btlsim.cli.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.scenarios.yaml.ScenarioFile;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.text.Spelling;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --openmpi}, {@code --ucx}, {@code --mca}, {@code --env} and {@code --settings}. */
public final class SettingsOptions extends VersionOptions {
    private final Terminal terminal;

    @Option(
            names = "--mca",
            paramLabel = "NAME VALUE",
            parameterConsumer = McaConsumer.class,
            description = "Add a setting, as mpirun does. Repeatable.")
    private List<Setting> mca = new ArrayList<>();

    @Option(
            names = "--env",
            paramLabel = "NAME=VALUE",
            description = "Add an environment variable, such as UCX_MAX_RNDV_RAILS=4. Repeatable.")
    private List<String> env = new ArrayList<>();

    @Option(
            names = "--settings",
            paramLabel = "FILE",
            description = "Add a parameter file, a job script or any other file that audit reads. Repeatable.")
    private List<String> files = new ArrayList<>();

    private @Nullable List<TextFile> texts;

    SettingsOptions(Terminal terminal) {
        this.terminal = terminal;
    }

    /** The settings of {@code --env} and then of {@code --mca}, in order. */
    public List<Setting> mca() {
        return Stream.concat(env.stream().map(SettingsOptions::variable), mca.stream())
                .toList();
    }

    private static Setting variable(String assignment) {
        Place flag = Place.of("--env");
        String[] halves = assignment.split("=", 2);
        if (halves.length < 2 || !Setting.isVariableName(halves[0])) {
            throw new BadInputException(
                    flag,
                    Spelling.quote(assignment) + " is not NAME=VALUE",
                    "write it like --env UCX_MAX_RNDV_RAILS=4");
        }
        return Setting.ofEnvFlag(halves[0], halves[1]);
    }

    /** Reads the files of {@code --settings}, once, since a pipe cannot be read again. */
    public List<TextFile> files() {
        if (texts == null) {
            texts = terminal.read(files);
        }
        return texts;
    }

    /** The scenario with the release and the settings that these options give. */
    public Scenario applyTo(Scenario scenario) {
        return applyTo(new ScenarioFile(scenario, List.of()));
    }

    /** The same, and the scenario's own files of settings are read as the chosen release reads them. */
    public Scenario applyTo(ScenarioFile scenario) {
        return resolve(release().map(scenario::withRelease).orElse(scenario));
    }

    /** The same, but the scenario keeps its release. */
    Scenario resolve(ScenarioFile scenario) {
        return ucx().map(scenario::withUcx)
                .orElse(scenario)
                .withSettings(files())
                .resolve()
                .withSettings(mca());
    }
}
