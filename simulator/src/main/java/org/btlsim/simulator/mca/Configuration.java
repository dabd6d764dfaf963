package org.btlsim.simulator.mca;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.btlsim.simulator.release.Release;
import org.btlsim.simulator.release.SettingsTrait;

/** The MCA settings in force in one process: each name's winner, read as the release reads it. */
public final class Configuration {
    private final Release release;
    private final ValueReader reader;
    private final Map<String, Setting> winners = new LinkedHashMap<>();

    /** The strongest layer wins, and within a layer the last of the list. */
    public Configuration(Release release, List<Setting> settings) {
        this.release = release;
        this.reader = new ValueReader(release);
        for (Setting setting : settings) {
            String name = release.parameters().realName(setting.name());
            Setting rival = winners.get(name);
            boolean isRead = setting.layer() != Layer.OVERRIDE_FILE || release.has(SettingsTrait.OVERRIDE_FILE);
            if (isRead
                    && setting.namespace() == Namespace.MCA
                    && (rival == null || setting.layer().compareTo(rival.layer()) >= 0)) {
                winners.put(name, setting);
            }
        }
    }

    public Release release() {
        return release;
    }

    public List<Setting> winners() {
        return List.copyOf(winners.values());
    }

    /** The setting that wins for a name or its synonyms, even if the release then refuses or ignores it. */
    public Optional<Setting> winner(String name) {
        return winners.isEmpty()
                ? Optional.empty()
                : Optional.ofNullable(winners.get(release.parameters().realName(name)));
    }

    /** The number that was set. Empty if none was, or the release lacks the name or refuses the value. */
    public OptionalLong number(String name) {
        Optional<Setting> setting = winner(name);
        return setting.isPresent() && reader.read(name, setting.get().text()) instanceof Value.Whole whole
                ? OptionalLong.of(whole.bits())
                : OptionalLong.empty();
    }

    public boolean isTrue(String name) {
        return number(name).orElse(0) != 0;
    }

    /** The string that was set, else the release's default; empty if the release lacks the name. */
    public String text(String name) {
        return release.parameters()
                .find(name)
                .map(parameter -> winner(name)
                        .map(Setting::text)
                        .orElse(parameter.hasKnownDefault() ? parameter.defaultText() : ""))
                .orElse("");
    }

    /** The list of a framework such as {@code btl} or {@code mtl}, which no table of parameters need name. */
    public ComponentList components(String framework) {
        return ComponentList.parse(winner(framework).map(Setting::text).orElseGet(() -> text(framework)));
    }
}
