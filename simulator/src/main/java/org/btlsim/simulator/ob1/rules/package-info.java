/** What can be wrong with a job that ob1 carries. */
@NullMarked
package org.btlsim.simulator.ob1.rules;

import org.jspecify.annotations.NullMarked;
