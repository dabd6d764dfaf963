/** Follows a script as far as can be known without running it. Modulefiles and container files are followed as scripts too. */
@NullMarked
package org.btlsim.scenarios.script;

import org.jspecify.annotations.NullMarked;
