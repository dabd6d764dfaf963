package org.btlsim.simulator.striping;

import org.btlsim.simulator.scenario.Rail;

/**
 * A way from one of the sender's rails to one of the receiver's. Two routes may join the same rails.
 *
 * @param weight its part of a striped message, from 0 to 1
 */
public record Route(Rail near, Rail far, double weight) {}
