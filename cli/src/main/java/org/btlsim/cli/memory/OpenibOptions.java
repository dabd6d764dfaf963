package org.btlsim.cli.memory;

import java.util.List;
import org.btlsim.cli.shell.SettingsOptions;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.scenario.Scenario;
import picocli.CommandLine.Mixin;

/** The release and settings for a question about openib, which has no scenario. */
final class OpenibOptions {
    @Mixin
    private SettingsOptions settings;

    /** Those of the command line and then {@code more}. Without {@code --openmpi}, the newest release with openib. */
    Configuration configuration(List<Setting> more) {
        Place place = Place.of("the command line");
        Scenario pair = settings.applyTo(Scenario.ofRails(
                "openib", List.of(Rail.builder("openib", "openib", null, place).build()), place));
        return pair.withSettings(more).configurationOf(pair.groups().get(0));
    }
}
