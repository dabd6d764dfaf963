/** Messages that all start at once and share the fabric. */
@NullMarked
package org.btlsim.simulator.fabric.traffic;

import org.jspecify.annotations.NullMarked;
