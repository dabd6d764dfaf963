/** The result of an import, which reports render. */
@NullMarked
package org.btlsim.simulator.inventory;

import org.jspecify.annotations.NullMarked;
