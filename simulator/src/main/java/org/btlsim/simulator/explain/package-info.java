/** What is known of each BTL's bandwidth figure and of each parameter, across releases. */
@NullMarked
package org.btlsim.simulator.explain;

import org.jspecify.annotations.NullMarked;
