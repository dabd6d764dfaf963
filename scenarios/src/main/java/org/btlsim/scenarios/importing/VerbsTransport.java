package org.btlsim.scenarios.importing;

import org.btlsim.simulator.scenario.LinkLayer;

/** What a verbs port speaks. */
public enum VerbsTransport {
    INFINIBAND,
    ROCE,
    IWARP,
    /** Amazon's, which Open MPI reaches through libfabric. */
    EFA,
    /** Such as usNIC, which has a component of its own. */
    OTHER;

    LinkLayer layer() {
        return switch (this) {
            case ROCE -> LinkLayer.ROCE;
            case IWARP -> LinkLayer.IWARP;
            case INFINIBAND, EFA, OTHER -> LinkLayer.INFINIBAND;
        };
    }
}
