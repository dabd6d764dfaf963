/** Data tables as CSV. */
@NullMarked
package org.btlsim.reports.csv;

import org.jspecify.annotations.NullMarked;
