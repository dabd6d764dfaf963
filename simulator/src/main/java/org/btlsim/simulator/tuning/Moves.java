package org.btlsim.simulator.tuning;

import java.util.List;
import java.util.Map;
import org.btlsim.simulator.scenario.Rail;
import org.btlsim.simulator.units.Size;

/** What a search may change in the jobs of one engine. It is given only trials that this engine carries. */
public interface Moves {
    /** Every combination is tried. Each is worked out on top of those before it. */
    List<Move> all();

    /** Those to start from, where the job as it is would be slow to search. */
    default List<Move> first(Trial trial) {
        return List.of();
    }

    /** Settings that take one of the sender's rails out of use; none if that cannot be done. */
    Map<String, String> dropping(Trial trial, Rail rail);

    /** Settings that put the weights in proportion to the links, for a fix that does not help without them. */
    default Map<String, String> balancing(Trial trial) {
        return Map.of();
    }

    /** Settings under which messages of this size and more are no longer eager; none if that cannot be done. */
    Map<String, String> rendezvousFrom(Trial trial, Size size);

    /** How many mistakes it holds that the timed messages do not suffer from. Of equally fast trials the fewest win. */
    default int flaws(Trial trial) {
        return 0;
    }
}
