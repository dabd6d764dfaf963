/** Where a value came from, and how bad input is refused. */
@NullMarked
package org.btlsim.simulator.input;

import org.jspecify.annotations.NullMarked;
