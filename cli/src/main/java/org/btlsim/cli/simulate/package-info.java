/** The simulate command. */
@NullMarked
package org.btlsim.cli.simulate;

import org.jspecify.annotations.NullMarked;
