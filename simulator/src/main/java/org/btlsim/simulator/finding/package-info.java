/** What btlsim has to say about a result. */
@NullMarked
package org.btlsim.simulator.finding;

import org.jspecify.annotations.NullMarked;
