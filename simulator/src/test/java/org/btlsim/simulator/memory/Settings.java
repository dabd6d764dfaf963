package org.btlsim.simulator.memory;

import java.util.ArrayList;
import java.util.List;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.mca.Layer;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.release.Release;

/** Builds a configuration from {@code name=value} words, each on its own line of one file. */
final class Settings {
    private Settings() {}

    static Configuration of(String release, String words) {
        List<Setting> settings = new ArrayList<>();
        for (String word : words == null ? new String[0] : words.split(" ", 0)) {
            String[] parts = word.split("=", 2);
            settings.add(new Setting(
                    "btl_openib_" + parts[0], parts[1], Layer.SITE_FILE, new Place("site.conf", settings.size() + 1)));
        }
        return new Configuration(Release.parse(release), settings);
    }
}
