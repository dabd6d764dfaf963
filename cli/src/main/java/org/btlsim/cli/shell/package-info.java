/** What every command shares: the terminal, common options, output files and errors. */
@NullMarked
package org.btlsim.cli.shell;

import org.jspecify.annotations.NullMarked;
