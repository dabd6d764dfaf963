/** What the settings alone decide when the BTLs start. The model and the audit both ask here. */
@NullMarked
package org.btlsim.simulator.startup;

import org.jspecify.annotations.NullMarked;
