/** A scenario as a network: numbered hosts in classes, switches, cables, routes and failures. */
@NullMarked
package org.btlsim.simulator.fabric.topology;

import org.jspecify.annotations.NullMarked;
