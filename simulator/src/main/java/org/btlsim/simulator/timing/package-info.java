/** How long a split message takes on the real wires, and what holds it up. */
@NullMarked
package org.btlsim.simulator.timing;

import org.jspecify.annotations.NullMarked;
