/** The serve command. */
@NullMarked
package org.btlsim.cli.serve;

import org.jspecify.annotations.NullMarked;
