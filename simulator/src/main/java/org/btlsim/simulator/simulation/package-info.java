/** One pair of ranks, simulated and judged. */
@NullMarked
package org.btlsim.simulator.simulation;

import org.jspecify.annotations.NullMarked;
