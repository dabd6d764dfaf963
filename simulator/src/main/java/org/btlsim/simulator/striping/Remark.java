package org.btlsim.simulator.striping;

import org.btlsim.simulator.mca.Setting;
import org.jspecify.annotations.Nullable;

/**
 * Something that start-up ran into.
 *
 * @param text whole sentences
 * @param setting the one at fault, if any
 */
public record Remark(String text, @Nullable Setting setting) {}
