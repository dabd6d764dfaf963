package org.btlsim.scenarios.importing;

import java.util.List;
import org.btlsim.simulator.scenario.Cables;
import org.btlsim.simulator.scenario.HostGroup;

/**
 * Hosts and switches as one kind of file describes them.
 *
 * @param hostCount the hosts in the files, which for a lone host is one fewer than in the scenario
 * @param cableCount the cables in the files, in use or not
 */
record ClusterLayout(
        List<HostGroup> groups, List<String> switches, List<Cables> links, int hostCount, long cableCount) {}
