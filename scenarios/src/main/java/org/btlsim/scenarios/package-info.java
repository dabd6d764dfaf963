/** Reads the users' files. */
@NullMarked
package org.btlsim.scenarios;

import org.jspecify.annotations.NullMarked;
