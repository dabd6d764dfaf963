/** What any engine returns: the rails that it keeps for a peer, and each split over them. Facts only: nothing here judges. */
@NullMarked
package org.btlsim.simulator.striping;

import org.jspecify.annotations.NullMarked;
