package org.btlsim.simulator.scenario;

import java.util.Optional;
import org.btlsim.simulator.text.Labelled;

/** What an RDMA port runs on. */
public enum LinkLayer implements Labelled {
    INFINIBAND,
    ROCE,
    IWARP;

    public static Optional<LinkLayer> named(String label) {
        return Labelled.find(values(), label);
    }
}
