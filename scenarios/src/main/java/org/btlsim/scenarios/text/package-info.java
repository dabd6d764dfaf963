/** Turns the bytes of a file into text, for every reader. */
@NullMarked
package org.btlsim.scenarios.text;

import org.jspecify.annotations.NullMarked;
