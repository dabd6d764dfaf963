/** What tune and the rules may change in UCX's variables. */
@NullMarked
package org.btlsim.simulator.ucx.moves;

import org.jspecify.annotations.NullMarked;
