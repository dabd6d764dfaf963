/** What Open MPI does between every two hosts of a fabric, and the rules that judge it. */
@NullMarked
package org.btlsim.simulator.fabric.review;

import org.jspecify.annotations.NullMarked;
