/** What the users' files say, and the settings that each launch in them ends up with. */
@NullMarked
package org.btlsim.simulator.mca.setup;

import org.jspecify.annotations.NullMarked;
