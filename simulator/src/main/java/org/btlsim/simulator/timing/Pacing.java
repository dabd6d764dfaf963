package org.btlsim.simulator.timing;

import java.util.Optional;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.units.Size;

/** What an engine adds to the times that wires, ports and buses alone would give. */
public interface Pacing {
    /** Holds back the stripes that the engine does not start at once, or does not keep fed. */
    default void pace(Schedule schedule) {}

    /** The MTU that the engine asks of an InfiniBand port; empty if it takes the port's own. */
    Optional<Size> infinibandMtu(Rail rail, Configuration configuration);
}
