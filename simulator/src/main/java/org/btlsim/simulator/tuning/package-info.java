/** Finds settings that help, by simulating them. */
@NullMarked
package org.btlsim.simulator.tuning;

import org.jspecify.annotations.NullMarked;
