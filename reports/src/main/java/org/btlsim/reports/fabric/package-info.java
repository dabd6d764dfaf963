/** Reports on a whole fabric: its review, and traffic over it. */
@NullMarked
package org.btlsim.reports.fabric;

import org.jspecify.annotations.NullMarked;
