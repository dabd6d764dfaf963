/** What a report says, as plain data that every renderer reads. */
@NullMarked
package org.btlsim.reports.document;

import org.jspecify.annotations.NullMarked;
