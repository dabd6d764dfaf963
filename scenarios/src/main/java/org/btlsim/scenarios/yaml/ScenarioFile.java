package org.btlsim.scenarios.yaml;

import java.util.ArrayList;
import java.util.List;
import org.btlsim.scenarios.settings.SettingsFiles;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.UcxVersion;
import org.btlsim.simulator.scenario.Scenario;

/**
 * A scenario whose files of settings are not yet read into it. What they mean depends on the release, which the command
 * line may still change.
 *
 * @param own what the scenario itself says
 */
public record ScenarioFile(Scenario own, List<TextFile> settings) {
    /** With further files, which are taken together with the scenario's. */
    public ScenarioFile withSettings(List<TextFile> more) {
        List<TextFile> all = new ArrayList<>(settings);
        all.addAll(more);
        return new ScenarioFile(own, List.copyOf(all));
    }

    public ScenarioFile withRelease(Release release) {
        return new ScenarioFile(own.withRelease(release), settings);
    }

    public ScenarioFile withUcx(UcxVersion version) {
        return new ScenarioFile(own.withUcx(version), settings);
    }

    /** With the settings of the files' last launch. Output of ompi_info supplies a release that nobody named. */
    public Scenario resolve() {
        if (settings.isEmpty()) {
            return own;
        }
        SettingsFiles files = SettingsFiles.of(settings);
        Scenario released = own.openmpi() == null
                ? files.builtRelease().map(own::withRelease).orElse(own)
                : own;
        return released.withSettings(files.ofLastLaunch(released.release()));
    }
}
