/** Reports that explain a rule, a parameter or a release's BTLs. */
@NullMarked
package org.btlsim.reports.explain;

import org.jspecify.annotations.NullMarked;
