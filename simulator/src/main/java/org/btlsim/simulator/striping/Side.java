package org.btlsim.simulator.striping;

import java.util.List;
import java.util.Optional;
import org.btlsim.simulator.mca.Configuration;
import org.btlsim.simulator.mca.Setting;
import org.btlsim.simulator.scenario.Host;
import org.btlsim.simulator.scenario.Rail;

/** What one rank of a connection makes of its rails, for the other. */
public interface Side {
    Host host();

    /** The MCA settings in force. */
    Configuration configuration();

    /** The host's in kernel order, after any shared memory that reaches the peer. */
    List<Rail> rails();

    /** What drives the rail under this engine, such as tcp or rc_verbs; empty if nothing does. */
    default Optional<String> transport(Rail rail) {
        return Optional.of(rail.btl());
    }

    /** Empty if the engine never opened the rail. */
    Optional<DeclaredRail> declared(Rail rail);

    /** The part of a striped message that the engine means the rail to have, from 0 to 1. */
    double weight(Rail rail);

    /** False if they depend on a rate that the scenario does not give. */
    boolean knowsWeights();

    /** Whether any message can leave on the rail, whatever its weight. */
    boolean carries(Rail rail);

    /** Why the engine leaves the rail out; empty if it does not. */
    Optional<Idle> idle(Rail rail);

    /** Settings that the model could follow only in part. */
    List<Remark> caveats();

    /** Why the engine pays no heed to a valid MCA setting, as a clause; empty if it does. */
    Optional<String> whyIgnored(Setting setting);

    /** The MCA name that comes closest to setting this rail's bandwidth alone; empty if there is none. */
    default Optional<String> bandwidthParameter(Rail rail) {
        return Optional.empty();
    }

    /** The same for its latency. */
    default Optional<String> latencyParameter(Rail rail) {
        return Optional.empty();
    }
}
