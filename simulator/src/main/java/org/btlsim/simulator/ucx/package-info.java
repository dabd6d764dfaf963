/** UCX as an engine: the devices that a rank opens, the lanes between two ranks, and how a message is divided. */
@NullMarked
package org.btlsim.simulator.ucx;

import org.jspecify.annotations.NullMarked;
