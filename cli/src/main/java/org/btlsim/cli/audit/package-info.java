/** The audit command. */
@NullMarked
package org.btlsim.cli.audit;

import org.jspecify.annotations.NullMarked;
