/** Latency and bandwidth models of benchmark results, and what the results say about a rail. */
@NullMarked
package org.btlsim.simulator.fit;

import org.jspecify.annotations.NullMarked;
