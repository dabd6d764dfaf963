/** Spelling, figures, lists of names, printable text and the bundled resources. */
@NullMarked
package org.btlsim.simulator.text;

import org.jspecify.annotations.NullMarked;
