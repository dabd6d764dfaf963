/** Documents as HTML that needs no network. */
@NullMarked
package org.btlsim.reports.html;

import org.jspecify.annotations.NullMarked;
