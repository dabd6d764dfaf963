package org.btlsim.scenarios.importing;

import org.btlsim.simulator.scenario.LinkLayer;

/** What a verbs port speaks. */
public enum VerbsTransport {
    INFINIBAND,
    ROCE,
    IWARP,
    /** Such as usNIC or EFA, which have components of their own. */
    OTHER;

    LinkLayer layer() {
        return switch (this) {
            case ROCE -> LinkLayer.ROCE;
            case IWARP -> LinkLayer.IWARP;
            case INFINIBAND, OTHER -> LinkLayer.INFINIBAND;
        };
    }
}
