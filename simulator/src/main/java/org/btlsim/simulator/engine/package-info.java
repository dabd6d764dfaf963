/** What an engine must provide, and what its rules are given. */
@NullMarked
package org.btlsim.simulator.engine;

import org.jspecify.annotations.NullMarked;
