package org.btlsim.simulator.mca;

import java.util.Optional;

/** Where a setting was made, weakest first. */
public enum Layer {
    SITE_FILE("site file"),
    USER_FILE("user file"),
    TUNE_FILE("tune file"),
    ENVIRONMENT("environment"),
    LAUNCH_OPTION("--mca"),
    LAUNCH_EXPORT("-x"),
    SCENARIO("scenario"),
    HOST("host in the scenario"),
    COMMAND_LINE("btlsim's --mca"),
    OVERRIDE_FILE("override file");

    private final String label;

    Layer(String label) {
        this.label = label;
    }

    /** The layer that a parameter file's name gives it, if it is named as Open MPI's own are. */
    public static Optional<Layer> ofFile(String path) {
        String name = path.substring(path.lastIndexOf('/') + 1);
        if (!name.contains("mca-params")) {
            return Optional.empty();
        }
        Layer ofDefaults = name.matches(".*(openmpi|prte|pmix)-mca-params.*") ? SITE_FILE : USER_FILE;
        return Optional.of(name.contains("override") ? OVERRIDE_FILE : ofDefaults);
    }

    public String label() {
        return label;
    }
}
