/** Reads the files of Open MPI's monitoring. */
@NullMarked
package org.btlsim.scenarios.profile;

import org.jspecify.annotations.NullMarked;
