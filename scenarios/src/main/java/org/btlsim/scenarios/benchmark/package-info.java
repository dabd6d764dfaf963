/** Reads the output of OSU, IMB, NetPIPE, perftest and iperf3 as people paste it. */
@NullMarked
package org.btlsim.scenarios.benchmark;

import org.jspecify.annotations.NullMarked;
