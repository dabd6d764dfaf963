/** Reads what system tools print about hosts and fabrics. */
@NullMarked
package org.btlsim.scenarios.inventory;

import org.jspecify.annotations.NullMarked;
