package org.btlsim.simulator.engine;

import java.util.List;
import java.util.Optional;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.scenario.Host;
import org.btlsim.simulator.scenario.Scenario;
import org.btlsim.simulator.striping.Connection;
import org.btlsim.simulator.striping.PmlChoice;
import org.btlsim.simulator.striping.Side;
import org.btlsim.simulator.striping.Split;
import org.btlsim.simulator.timing.Pacing;
import org.btlsim.simulator.tuning.Moves;

/** What divides a message among rails. It is given back only the connections and splits that it made. */
public interface Engine extends Pacing {
    /** With one host as both ends, the two ranks run on that host. */
    Connection connect(Scenario scenario, Host from, Host to, PmlChoice pml);

    Moves moves();

    /** Those of its own, besides the rules that judge every engine. */
    List<RailRule> rules();

    /** Why large messages fall short of the rails, as a clause of the verdict; empty if their bottleneck says it. */
    Optional<String> shortfall(Facts facts, List<Finding> findings);

    /** How the split came about, with its real numbers. Each step is a title, a full stop and a few sentences. */
    List<String> steps(Connection connection, Split split);

    /** The names of the settings that steer it on that side, to offer to a user who adds one. */
    List<String> usefulSettings(Side side);

    /** How many modules of a rank post the receive queues that a memory budget counts. */
    default int modulesWithQueues(Side side) {
        return 0;
    }
}
