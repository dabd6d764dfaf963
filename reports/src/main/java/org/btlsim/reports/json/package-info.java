/** Streams JSON. */
@NullMarked
package org.btlsim.reports.json;

import org.jspecify.annotations.NullMarked;
