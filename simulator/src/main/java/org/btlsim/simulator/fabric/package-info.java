/** The review of a whole fabric. */
@NullMarked
package org.btlsim.simulator.fabric;

import org.jspecify.annotations.NullMarked;
