/** Which rails Open MPI keeps for a peer, and how ob1 splits each message over them. Facts only: nothing here judges. */
@NullMarked
package org.btlsim.simulator.striping;

import org.jspecify.annotations.NullMarked;
