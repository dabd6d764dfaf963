/** The memory command. */
@NullMarked
package org.btlsim.cli.memory;

import org.jspecify.annotations.NullMarked;
