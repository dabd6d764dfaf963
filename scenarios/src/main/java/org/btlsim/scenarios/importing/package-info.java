/** Joins what the tools say of hosts and fabrics, and lays it out as a scenario. */
@NullMarked
package org.btlsim.scenarios.importing;

import org.jspecify.annotations.NullMarked;
