/** The engine ob1: its lists of modules for a peer, their cursors, its protocols and its division of bytes. */
@NullMarked
package org.btlsim.simulator.ob1;

import org.jspecify.annotations.NullMarked;
