/** What is wrong with UCX's variables on any hardware. A simulation and an audit both report it. */
@NullMarked
package org.btlsim.simulator.mca.faults;

import org.jspecify.annotations.NullMarked;
