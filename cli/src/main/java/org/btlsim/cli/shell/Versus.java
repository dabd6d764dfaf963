package org.btlsim.cli.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.scenarios.settings.FileKind;
import org.btlsim.scenarios.settings.SettingsFiles;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.scenarios.yaml.ScenarioFile;
import org.btlsim.scenarios.yaml.ScenarioReader;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.mca.Layer;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.UcxVersion;
import org.btlsim.simulator.scenario.Scenario;
import org.jspecify.annotations.Nullable;

/** Makes the second scenario of a comparison from the words of {@code --versus}. */
final class Versus {
    private static final Place FLAG = Place.of("--versus");
    /** With a package's suffix too, as in 1.10.7-5.el7, but not with the extension of a file. */
    private static final Pattern RELEASE = Pattern.compile("v?\\d+\\.\\d+(\\.\\d[\\w+~-]*(\\.[\\w+~-]*\\d)*)?|r\\d+");

    private static final Pattern UCX = Pattern.compile("(?i)ucx[-=: ]?(v?\\d.*)");
    private static final Set<String> ENGINES = Set.of("ob1", "ucx");
    private static final Pattern SETTING = Pattern.compile("([\\w.:-]+)=(.*)", Pattern.DOTALL);

    private final Terminal terminal;
    private final List<TextFile> files = new ArrayList<>();
    private final List<Setting> assignments = new ArrayList<>();
    private ScenarioFile scenario;
    private @Nullable Release release;
    private @Nullable UcxVersion ucx;

    private Versus(Terminal terminal, ScenarioFile first) {
        this.terminal = terminal;
        this.scenario = first;
    }

    /** The first scenario as the words change it. The common options apply to both sides. */
    static Scenario of(List<String> words, ScenarioFile first, SettingsOptions common, Terminal terminal) {
        Versus versus = new Versus(terminal, first);
        try {
            words.forEach(versus::read);
        } catch (BadInputException e) {
            throw e.at(FLAG);
        }
        return versus.resolve(common);
    }

    private void read(String word) {
        Matcher setting = SETTING.matcher(word);
        Matcher version = UCX.matcher(word);
        if (version.matches() && !terminal.resolve(word).toFile().isFile()) {
            ucx = UcxVersion.parse(version.group(1));
        } else if (ENGINES.contains(word)) {
            assignments.add(assignment("pml", word));
        } else if (RELEASE.matcher(word).matches() && UcxVersion.tryParse(word).isPresent()) {
            // Open MPI's 1.x series ended with 1.10, before the oldest UCX that btlsim knows.
            ucx = UcxVersion.parse(word);
        } else if (RELEASE.matcher(word).matches()) {
            release = Release.parse(word);
        } else if (setting.matches()) {
            assignments.add(assignment(setting.group(1), setting.group(2)));
        } else {
            TextFile file = terminal.read(word);
            if (FileKind.of(file).isPresent()) {
                files.add(file);
            } else {
                scenario = ScenarioReader.open(file);
            }
        }
    }

    private Scenario resolve(SettingsOptions common) {
        Scenario second = release == null ? common.applyTo(scenario) : common.resolve(scenario.withRelease(release));
        List<Setting> read = SettingsFiles.of(files).ofLastLaunch(second.release()).stream()
                .map(Versus::onTop)
                .toList();
        return (ucx == null ? second : second.withUcx(ucx)).withSettings(read).withSettings(assignments);
    }

    /** An MCA parameter may stand bare; a variable has its full name. */
    private static Setting assignment(String name, String text) {
        return Namespace.of(name) == Namespace.OTHER
                ? new Setting(name, text, Layer.COMMAND_LINE, FLAG)
                : Setting.ofVariable(name, text, Layer.COMMAND_LINE, FLAG);
    }

    /** The point is to see what the settings change, so they beat the scenario's whatever file they are in. */
    private static Setting onTop(Setting setting) {
        return new Setting(
                setting.namespace(),
                setting.name(),
                setting.text(),
                Layer.COMMAND_LINE,
                setting.place(),
                setting.spans());
    }
}
