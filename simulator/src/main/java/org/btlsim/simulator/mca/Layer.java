package org.btlsim.simulator.mca;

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

    public String label() {
        return label;
    }
}
