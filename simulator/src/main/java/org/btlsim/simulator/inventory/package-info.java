/** What system tools say about hosts and fabrics, and the scenario that follows from it. */
@NullMarked
package org.btlsim.simulator.inventory;

import org.jspecify.annotations.NullMarked;
