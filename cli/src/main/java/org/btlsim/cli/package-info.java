/** The btlsim command. */
@NullMarked
package org.btlsim.cli;

import org.jspecify.annotations.NullMarked;
