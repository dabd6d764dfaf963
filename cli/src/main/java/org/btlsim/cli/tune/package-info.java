/** The tune command. */
@NullMarked
package org.btlsim.cli.tune;

import org.jspecify.annotations.NullMarked;
