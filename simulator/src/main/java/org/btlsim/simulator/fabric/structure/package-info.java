/** What the cabling alone says: islands, tiers, oversubscription, weak points and maximum flows. */
@NullMarked
package org.btlsim.simulator.fabric.structure;

import org.jspecify.annotations.NullMarked;
