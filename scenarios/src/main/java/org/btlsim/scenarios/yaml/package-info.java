/** Reads scenarios. */
@NullMarked
package org.btlsim.scenarios.yaml;

import org.jspecify.annotations.NullMarked;
