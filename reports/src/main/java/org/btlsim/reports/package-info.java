/** Results out: {@link org.btlsim.reports.Reports} writes a report in any of its formats. */
@NullMarked
package org.btlsim.reports;

import org.jspecify.annotations.NullMarked;
