/** The reports of simulate and tune. */
@NullMarked
package org.btlsim.reports.simulate;

import org.jspecify.annotations.NullMarked;
