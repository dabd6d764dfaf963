/** The fabric command. */
@NullMarked
package org.btlsim.cli.fabric;

import org.jspecify.annotations.NullMarked;
