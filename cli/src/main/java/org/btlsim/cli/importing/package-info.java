/** The import command. */
@NullMarked
package org.btlsim.cli.importing;

import org.jspecify.annotations.NullMarked;
