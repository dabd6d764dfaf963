/** Writes scenarios as YAML. */
@NullMarked
package org.btlsim.scenarios.writer;

import org.jspecify.annotations.NullMarked;
