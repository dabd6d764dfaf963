package org.btlsim.simulator.release;

/** How releases differ in reading their settings. */
public enum SettingsTrait implements Trait {
    /** Values have types, take k, m and g, and can be refused. Before, each number was a C int. */
    TYPED_VALUES("1.7.3.."),
    YES_AND_NO("2.0.."),
    Y_AND_N("3.0.."),
    OVERRIDE_FILE("1.7.3.."),
    /** vader is another name for sm. */
    VADER_IS_SM("5.0..");

    private final String releases;

    SettingsTrait(String releases) {
        this.releases = releases;
    }

    @Override
    public String releases() {
        return releases;
    }
}
