/** Judges the users' settings before a job is queued. */
@NullMarked
package org.btlsim.simulator.audit;

import org.jspecify.annotations.NullMarked;
