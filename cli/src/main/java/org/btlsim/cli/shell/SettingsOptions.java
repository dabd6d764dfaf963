package org.btlsim.cli.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.scenario.Scenario;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code --openmpi}, {@code --mca} and {@code --settings}. */
public final class SettingsOptions {
    private final Terminal terminal;

    @Mixin
    private ReleaseOption release;

    @Option(
            names = "--mca",
            paramLabel = "NAME VALUE",
            parameterConsumer = McaConsumer.class,
            description = "Add a setting, as mpirun does. Repeatable.")
    private List<Setting> mca = new ArrayList<>();

    @Option(
            names = "--settings",
            paramLabel = "FILE",
            description = "Add a parameter file, a job script or any other file that audit reads. Repeatable.")
    private List<String> files = new ArrayList<>();

    SettingsOptions(Terminal terminal) {
        this.terminal = terminal;
    }

    public Optional<Release> release() {
        return release.release();
    }

    /** The settings of {@code --mca}, in order. */
    public List<Setting> mca() {
        return List.copyOf(mca);
    }

    /** Reads the files of {@code --settings}. */
    public List<TextFile> files() {
        return terminal.read(files);
    }

    /** The scenario with the release and the settings that these options give. */
    public Scenario applyTo(Scenario scenario) {
        if (!files.isEmpty()) {
            throw new BadInputException("this build cannot read --settings", "use --mca");
        }
        Optional<Release> chosen = release();
        return (chosen.isPresent() ? scenario.withRelease(chosen.get()) : scenario).withSettings(mca);
    }
}
