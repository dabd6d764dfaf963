package org.btlsim.scenarios.settings;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.mca.setup.Fact;
import org.btlsim.simulator.mca.setup.Fact.Fault;
import org.btlsim.simulator.mca.setup.Fact.Outcome;
import org.jspecify.annotations.Nullable;

/** What a line that cannot be read seems meant to set, and why it fails. */
record IntendedSetting(
        Fault fault, @Nullable String name, @Nullable String text) {
    private static final Pattern OPTION = Pattern.compile("(?:^|\\s)--?mca\\s++([^\\s=]++)(=?)\\s*+(\\S*+)");
    private static final Pattern SETTING =
            Pattern.compile("(?s)(export\\s++|setenv\\s++|set\\s++)?([^\\s=]++)\\s*+(=?)\\s*+(.*)");

    static IntendedSetting of(String line, boolean knowsOptions) {
        Matcher option = OPTION.matcher(line);
        while (option.find()) {
            boolean lacksValue = !option.group(2).isEmpty() || option.group(3).isEmpty();
            if (!knowsOptions || lacksValue || option.group(1).contains(":")) {
                Fault fault = lacksValue ? Fault.OPTION_WITHOUT_VALUE : Fault.COLON_IN_NAME;
                return new IntendedSetting(
                        knowsOptions ? fault : Fault.OPTION_TOO_NEW, option.group(1), option.group(3));
            }
        }
        Matcher setting = SETTING.matcher(line.strip());
        if (!setting.matches() || !Character.isLetter(setting.group(2).charAt(0))) {
            return new IntendedSetting(Fault.UNREADABLE, null, null);
        }
        String name = setting.group(2);
        if (setting.group(1) != null) {
            return new IntendedSetting(Fault.SHELL_WORD, name, setting.group(4));
        } else if (setting.group(3).isEmpty()) {
            return new IntendedSetting(Fault.NO_EQUALS_SIGN, name.replaceFirst(":$", ""), setting.group(4));
        }
        return new IntendedSetting(name.contains(":") ? Fault.COLON_IN_NAME : Fault.UNREADABLE, name, setting.group(4));
    }

    Fact.BrokenLine broken(Place place, Outcome outcome) {
        return new Fact.BrokenLine(place, fault, outcome, name, text == null || text.isEmpty() ? null : text);
    }
}
