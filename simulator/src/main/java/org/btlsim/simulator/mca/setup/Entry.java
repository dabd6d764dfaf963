package org.btlsim.simulator.mca.setup;

import org.btlsim.simulator.input.Place;
import org.btlsim.simulator.mca.Layer;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.Setting;

/**
 * A setting, with how it was written.
 *
 * @param resolved false if part of the value could only be known by running the script
 */
public record Entry(Setting setting, Syntax syntax, Placement placement, boolean resolved) {
    public static Entry of(Setting setting, Syntax syntax) {
        return new Entry(setting, syntax, Placement.PLAIN, true);
    }

    /** For a setting that comes without its file, from a scenario or a flag. */
    public static Entry of(Setting setting) {
        Syntax syntax = switch (setting.layer()) {
            case SITE_FILE, USER_FILE, OVERRIDE_FILE -> Syntax.FILE_LINE;
            case TUNE_FILE -> Syntax.FILE_OPTION;
            case ENVIRONMENT -> Syntax.SHELL;
            case LAUNCH_OPTION, COMMAND_LINE -> Syntax.LAUNCH_OPTION;
            case LAUNCH_EXPORT -> Syntax.LAUNCH_EXPORT;
            case SCENARIO, HOST -> Syntax.SCENARIO;
        };
        return of(setting, syntax);
    }

    public Namespace namespace() {
        return setting.namespace();
    }

    public String name() {
        return setting.name();
    }

    public String text() {
        return setting.text();
    }

    public Layer layer() {
        return setting.layer();
    }

    public Place place() {
        return setting.place();
    }

    public Entry placed(Placement other) {
        return new Entry(setting, syntax, other, resolved);
    }

    public Entry withText(String other) {
        return new Entry(setting.withText(other), syntax, placement, resolved);
    }
}
