package org.btlsim.simulator.timing;

import org.btlsim.simulator.units.Bandwidth;

/** A rate of payload, and what keeps it from being higher. */
public record Throughput(Bandwidth rate, Bottleneck bottleneck) {}
