/** The report on fitted benchmark results. */
@NullMarked
package org.btlsim.reports.fit;

import org.jspecify.annotations.NullMarked;
