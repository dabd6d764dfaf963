package org.btlsim.simulator.scenario;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** What an RDMA port runs on. */
public enum LinkLayer {
    INFINIBAND,
    ROCE,
    IWARP;

    public static Optional<LinkLayer> named(String label) {
        return Stream.of(values())
                .filter(layer -> layer.label().equalsIgnoreCase(label))
                .findFirst();
    }

    /** As scenarios spell it. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
