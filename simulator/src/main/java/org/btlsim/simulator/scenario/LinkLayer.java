package org.btlsim.simulator.scenario;

import java.util.Locale;

/** What an RDMA port runs on. */
public enum LinkLayer {
    INFINIBAND,
    ROCE,
    IWARP;

    /** As scenarios spell it. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
