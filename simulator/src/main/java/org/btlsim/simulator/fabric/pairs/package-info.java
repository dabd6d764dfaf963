/** What Open MPI does between every two hosts of a fabric, and which pairs the cables leave cut off. */
@NullMarked
package org.btlsim.simulator.fabric.pairs;

import org.jspecify.annotations.NullMarked;
