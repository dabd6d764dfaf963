/** Pinned memory: how much an adapter can register, and how much receive buffers take as a job grows. */
@NullMarked
package org.btlsim.simulator.memory;

import org.jspecify.annotations.NullMarked;
