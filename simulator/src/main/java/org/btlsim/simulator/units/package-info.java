/** Quantities that are made and read only through a named unit. */
@NullMarked
package org.btlsim.simulator.units;

import org.jspecify.annotations.NullMarked;
