/** The rules for settings, one class each. */
@NullMarked
package org.btlsim.simulator.audit.rules;

import org.jspecify.annotations.NullMarked;
