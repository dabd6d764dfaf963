package org.btlsim.cli.simulate;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.cli.shell.SettingsOptions;
import org.btlsim.cli.shell.Terminal;
import org.btlsim.scenarios.settings.FileKind;
import org.btlsim.scenarios.settings.SettingsFiles;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.scenarios.yaml.ScenarioReader;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.mca.Layer;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.scenario.Scenario;

/** Makes the second scenario of a comparison from the words of {@code --versus}. */
final class Versus {
    private static final Pattern RELEASE = Pattern.compile("v?\\d+\\.\\d+(\\.\\w+)?|r\\d+");
    private static final Pattern SETTING = Pattern.compile("([\\w.:-]+)=(.*)", Pattern.DOTALL);

    private final Terminal terminal;
    private final SettingsOptions common;

    Versus(Terminal terminal, SettingsOptions common) {
        this.terminal = terminal;
        this.common = common;
    }

    Scenario applyAll(List<String> words, Scenario first) {
        Scenario second = first;
        try {
            for (String word : words) {
                second = apply(word, second);
            }
        } catch (BadInputException e) {
            throw e.at(Place.of("--versus"));
        }
        return second;
    }

    private Scenario apply(String word, Scenario base) {
        if (RELEASE.matcher(word).matches()) {
            return base.withRelease(Release.parse(word));
        }
        Matcher setting = SETTING.matcher(word);
        if (setting.matches()) {
            return base.withSettings(List.of(onTop(setting.group(1), setting.group(2), Place.of("--versus"))));
        }
        TextFile file = terminal.read(word);
        if (FileKind.of(file).isEmpty()) {
            return common.applyTo(ScenarioReader.open(file));
        }
        return base.withSettings(SettingsFiles.of(List.of(file)).ofLastLaunch(base.release()).stream()
                .map(read -> onTop(read.name(), read.text(), read.place()))
                .toList());
    }

    /** The point is to see what the settings change, so they beat the scenario's whatever file they are in. */
    private static Setting onTop(String name, String text, Place place) {
        return new Setting(name, text, Layer.COMMAND_LINE, place);
    }
}
