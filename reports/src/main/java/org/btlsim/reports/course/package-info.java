/** The lessons of docs/course, as the explorer shows them. */
@NullMarked
package org.btlsim.reports.course;

import org.jspecify.annotations.NullMarked;
