/** Documents as text for a terminal. */
@NullMarked
package org.btlsim.reports.text;

import org.jspecify.annotations.NullMarked;
