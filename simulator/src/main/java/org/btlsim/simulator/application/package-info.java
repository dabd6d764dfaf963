/** A recorded application on the rails: its profile, what each rail would carry of it, and what the counters saw. */
@NullMarked
package org.btlsim.simulator.application;

import org.jspecify.annotations.NullMarked;
