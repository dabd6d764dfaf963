package org.btlsim.simulator.mca;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.btlsim.simulator.input.Span;
import org.btlsim.simulator.release.SettingsTrait;

/** The parameter by which mpirun sets variables for its ranks, as {@code -x} does: {@code NAME=value;NAME=value}. */
public final class EnvList {
    public static final String NAME = "mca_base_env_list";

    private EnvList() {}

    public static boolean is(Setting setting) {
        return setting.namespace() == Namespace.MCA && setting.name().equals(NAME);
    }

    /** What a list sets, other programs' variables aside. A name without a value only passes a variable on. */
    public static List<Setting> settingsIn(Setting list, Configuration configuration) {
        List<Setting> settings = new ArrayList<>();
        if (!configuration.release().has(SettingsTrait.ENV_LIST)) {
            return settings;
        }
        String delimiter = configuration
                .winner(NAME + "_delimiter")
                .map(Setting::text)
                .filter(text -> text.length() == 1 && !configuration.release().has(SettingsTrait.PRRTE_LAUNCHER))
                .orElse(";");
        int start = 0;
        for (String item : list.text().split(Pattern.quote(delimiter), 0)) {
            int equals = item.indexOf('=');
            if (equals > 0 && Namespace.of(item.substring(0, equals)) != Namespace.OTHER) {
                settings.add(setting(list, start, start + equals, start + item.length()));
            }
            start += item.length() + 1;
        }
        return settings;
    }

    private static Setting setting(Setting list, int start, int equals, int end) {
        String text = list.text();
        Span all = list.spans().value();
        Setting setting = Setting.ofVariable(
                text.substring(start, equals),
                text.substring(equals + 1, end),
                Layer.LAUNCH_EXPORT,
                all == null ? list.place() : all.place());
        return all == null
                ? setting
                : setting.at(new Setting.Spans(all.part(start, equals), all.part(equals + 1, end), null));
    }
}
