/** Reports on pinned memory, with the working shown. */
@NullMarked
package org.btlsim.reports.memory;

import org.jspecify.annotations.NullMarked;
