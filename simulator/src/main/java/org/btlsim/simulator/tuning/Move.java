package org.btlsim.simulator.tuning;

import java.util.Map;

/** One kind of change that may help. */
public interface Move {
    /** What it does, as a clause whose subject is the setting. */
    String purpose();

    /** The settings that make this change on top of a trial's; none where it does not apply. */
    Map<String, String> settingsFor(Trial trial);
}
