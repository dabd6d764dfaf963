/** The rules that judge a fabric, one class each. */
@NullMarked
package org.btlsim.simulator.fabric.rules;

import org.jspecify.annotations.NullMarked;
