/** The explain command. */
@NullMarked
package org.btlsim.cli.explain;

import org.jspecify.annotations.NullMarked;
