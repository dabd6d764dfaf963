/** Finish times of transfers that share resources max-min fairly. It knows nothing of hosts or switches. */
@NullMarked
package org.btlsim.simulator.fabric.sharing;

import org.jspecify.annotations.NullMarked;
