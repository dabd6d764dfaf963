/** Slurm host lists, such as {@code node[01-32],gpu[1-2]-ib}. */
@NullMarked
package org.btlsim.scenarios.hostlist;

import org.jspecify.annotations.NullMarked;
