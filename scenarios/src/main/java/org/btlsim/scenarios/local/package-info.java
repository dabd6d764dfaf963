/** Reads what a running Linux kernel says of its memory and RDMA driver. */
@NullMarked
package org.btlsim.scenarios.local;

import org.jspecify.annotations.NullMarked;
