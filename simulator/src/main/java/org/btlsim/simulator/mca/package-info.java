/** MCA settings: which one wins, and what each release makes of its text. */
@NullMarked
package org.btlsim.simulator.mca;

import org.jspecify.annotations.NullMarked;
