/** UCX behind the interface of an engine. */
@NullMarked
package org.btlsim.simulator.ucx.engine;

import org.jspecify.annotations.NullMarked;
