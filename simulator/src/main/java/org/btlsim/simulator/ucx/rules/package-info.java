/** The mistakes that are UCX's own. */
@NullMarked
package org.btlsim.simulator.ucx.rules;

import org.jspecify.annotations.NullMarked;
