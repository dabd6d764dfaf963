package org.btlsim.simulator.finding;

import java.util.Locale;

/** How much a finding matters, gravest first. */
public enum Severity {
    ERROR,
    WARNING,
    NOTE;

    /** As reports spell it. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
