/** A simulation as the explorer shows it. */
@NullMarked
package org.btlsim.reports.explorer;

import org.jspecify.annotations.NullMarked;
