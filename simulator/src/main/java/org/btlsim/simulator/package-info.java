/** The model of Open MPI's point-to-point layer. {@code Simulator} is the front door. */
@NullMarked
package org.btlsim.simulator;

import org.jspecify.annotations.NullMarked;
