/** Puts ob1's parts together as an engine. */
@NullMarked
package org.btlsim.simulator.ob1.engine;

import org.jspecify.annotations.NullMarked;
