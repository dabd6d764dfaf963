/** Reads the files that hold MCA settings and a host's limits. */
@NullMarked
package org.btlsim.scenarios.settings;

import org.jspecify.annotations.NullMarked;
