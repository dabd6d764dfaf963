/** How a rank opens its BTLs at start-up, and pairs their modules with a peer's. */
@NullMarked
package org.btlsim.simulator.ob1.btl;

import org.jspecify.annotations.NullMarked;
