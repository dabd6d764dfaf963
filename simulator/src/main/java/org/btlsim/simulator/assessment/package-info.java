/** Benchmark results beside what was expected of them. */
@NullMarked
package org.btlsim.simulator.assessment;

import org.jspecify.annotations.NullMarked;
