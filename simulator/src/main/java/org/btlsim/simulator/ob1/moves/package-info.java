/** The settings that a search may try on ob1. */
@NullMarked
package org.btlsim.simulator.ob1.moves;

import org.jspecify.annotations.NullMarked;
