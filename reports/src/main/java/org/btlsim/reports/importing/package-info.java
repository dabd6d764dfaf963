/** The report of an import. */
@NullMarked
package org.btlsim.reports.importing;

import org.jspecify.annotations.NullMarked;
