/** The fit command. */
@NullMarked
package org.btlsim.cli.fit;

import org.jspecify.annotations.NullMarked;
