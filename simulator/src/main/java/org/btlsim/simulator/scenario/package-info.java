/** A cluster as the user describes it: hosts, rails, switches, cables and settings. */
@NullMarked
package org.btlsim.simulator.scenario;

import org.jspecify.annotations.NullMarked;
