/** The report of an audit. */
@NullMarked
package org.btlsim.reports.audit;

import org.jspecify.annotations.NullMarked;
