/** Walks a folder, and sorts its files into jobs. */
@NullMarked
package org.btlsim.scenarios.audit.folder;

import org.jspecify.annotations.NullMarked;
