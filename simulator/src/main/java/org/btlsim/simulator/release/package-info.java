/** Open MPI's releases as data: each one's BTLs, parameters and traits. */
@NullMarked
package org.btlsim.simulator.release;

import org.jspecify.annotations.NullMarked;
