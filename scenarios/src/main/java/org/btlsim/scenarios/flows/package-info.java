/** Reads a table of flows, as spreadsheets save it. */
@NullMarked
package org.btlsim.scenarios.flows;

import org.jspecify.annotations.NullMarked;
