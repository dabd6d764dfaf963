/** What a report's figures rest on: inputs, settings, hardware and assumptions. */
@NullMarked
package org.btlsim.reports.basis;

import org.jspecify.annotations.NullMarked;
