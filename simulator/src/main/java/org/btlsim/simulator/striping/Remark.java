package org.btlsim.simulator.striping;

import org.btlsim.simulator.finding.Fix;
import org.btlsim.simulator.mca.Setting;
import org.jspecify.annotations.Nullable;

/**
 * Something that start-up ran into.
 *
 * @param text whole sentences
 * @param setting the one at fault, if any
 * @param cure the change that should end it, not yet tried
 */
public record Remark(
        String text, @Nullable Setting setting, @Nullable Fix cure) {
    public Remark(String text, @Nullable Setting setting) {
        this(text, setting, null);
    }
}
