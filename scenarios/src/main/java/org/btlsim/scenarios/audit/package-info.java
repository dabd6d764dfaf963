/** Sorts the files given to an audit into settings, scenarios and hardware, or finds this machine's own. */
@NullMarked
package org.btlsim.scenarios.audit;

import org.jspecify.annotations.NullMarked;
